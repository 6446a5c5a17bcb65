import { describe, expect, it } from 'vitest';
import { gamepad, keyboard, mouse, touch } from './support/devices';
import { Driver } from './support/driver';
import { PHONE, startSample } from './support/site';
import { finish } from './support/walkthrough';

const { open } = await startSample();
const PLAYTHROUGH = { timeout: 600_000 };

describe('the first room', () => {
  it.each([
    ['keys', keyboard],
    ['the mouse', mouse],
  ])('has a book to discuss, a key to pick up and a painting to inspect, with %s', async (_, device) => {
    const { page, look } = await open('?seed=1');
    const you = new Driver(page, device(page));
    await you.readFast();
    await you.begin();

    await you.use('key', 'Pick Up');
    await expect.poll(() => you.surface('toast').allTextContents()).toEqual([expect.stringContaining('Brass key')]);
    await you.marker('key').waitFor({ state: 'detached' });

    await you.use('painting', 'Inspect');
    expect(await you.surface('modal').textContent()).toContain('a yellow thumbprint');
    await look('painting');
    await you.pick('modal', 'Close');

    await you.use('book', 'Discuss');
    await you.say();
    expect(await you.entry('dialogue', 'Study the handwriting').textContent()).toMatch(/Wits\s*58%/);
    await look('check');
    await you.pick('dialogue', 'Study the handwriting');
    expect(await you.surface('roll').textContent()).toMatch(/against 7.*(Success|Failure)/s);
    await look('roll');
  });

  it('refuses a click on a prompt that the player has just walked away from', async () => {
    const { page } = await open();
    const you = new Driver(page, keyboard(page));
    await you.begin();
    const discuss = you.entry('interaction-prompt', 'Discuss');
    await you.marker('book').waitFor();
    // The prompt outlasts the player's reach by one frame, so the frames are stepped.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await you.device.steer(0, 1);
    while (!(await discuss.isVisible())) await page.clock.fastForward(50);
    await you.device.steer(0, -1);
    await page.clock.fastForward(250);
    await you.device.steer(0, 0);
    await discuss.click();
    expect(await you.surface('interaction-feedback').textContent()).toContain('Too far away.');
    await page.clock.fastForward(50);
    expect(await you.root.locator('[data-type=interaction-prompt], [data-type=dialogue]').count()).toBe(0);
  });

  it('locks the pointer to swing the camera, and frees it for a right-click menu while Alt is held', async () => {
    const { page, look } = await open();
    const you = new Driver(page, keyboard(page));
    await you.begin();
    await page.mouse.click(480, 400);
    await page.waitForFunction(() => document.pointerLockElement);
    const before = await you.bearing('book');
    await page.mouse.move(580, 400, { steps: 2 });
    await expect.poll(async () => (await you.bearing('book')).x).not.toBeCloseTo(before.x, 0);

    await you.walkTo('chest');
    await page.keyboard.down('AltLeft');
    await page.waitForFunction(() => !document.pointerLockElement);
    await page.mouse.click(400, 380, { button: 'right' });
    await you.surface('interaction-context-menu').waitFor();
    await look('context-menu');
    await you.entry('interaction-context-menu', 'Inspect').click();
    expect(await you.surface('modal').textContent()).toContain('allowing six weeks');
  });
});

describe('the whole game', () => {
  it('is finished with keyboard and mouse', PLAYTHROUGH, async () => {
    const { page, look } = await open('?seed=1');
    const you = new Driver(page, { ...mouse(page), work: keyboard(page).work });
    await look('title');
    await you.readFast();
    await you.begin();
    await finish(you, look);

    await you.pick('ending', 'Main menu');
    await you.pick('title', 'Continue');
    expect(await you.surface('dialogue').textContent()).toContain('The flame stands up.');
  });

  it('is finished with a gamepad alone', PLAYTHROUGH, async () => {
    const { page } = await open('?seed=2');
    const you = new Driver(page, await gamepad(page));
    await you.begin();
    await finish(you);
  });

  it('is finished by touch alone', PLAYTHROUGH, async () => {
    const { page, look } = await open('?seed=3', PHONE);
    const you = new Driver(page, await touch(page));
    await look('title');
    await you.readFast();
    await you.begin(look);
    await you.device.press('journal');
    await you.surface('journal').waitFor();
    await look('journal');
    await you.close('journal');
    await finish(you, look);
  });
});

it('gives each half of a split screen its own keys, prompts and conversation, in one world', async () => {
  const { page, look } = await open('?players=2');
  const left = new Driver(page, keyboard(page, { confirm: 'KeyE' }));
  const arrows = { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' };
  const right = new Driver(page, keyboard(page, { ...arrows, primary: 'Enter', cancel: 'Backspace' }), 1);
  await left.begin();
  await right.readIntro();

  await right.use('pike', 'Talk');
  await right.surface('dialogue').waitFor();
  await left.walkTo('key');
  await look('split');
  await left.use('key', 'Pick Up');
  await left.marker('key').waitFor({ state: 'detached' });
  expect(await left.surface('dialogue').count()).toBe(0);
  expect(await right.surface('dialogue').textContent()).toContain('Lucius Pike');
  expect(await right.surface('toast').count()).toBe(0);
  await right.say('Show me your wares');
  await right.entry('bag', 'Shilling').waitFor();
  expect(await right.entry('bag', 'Brass key').count()).toBe(0);
  await right.close('vendor');
  await right.marker('chest').waitFor();
  expect(await right.marker('key').count()).toBe(0);
});
