import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { keyboard, mouse } from './support/devices';
import { Driver } from './support/driver';
import { startSample } from './support/site';
import { finish } from './support/walkthrough';

const { site, open } = await startSample();

/** three.js signs its canvas, and Phaser does not. */
const engines = (page: Page) =>
  page.locator('canvas').evaluateAll((all) => all.map((canvas) => (canvas.dataset.engine ? 'three' : 'phaser')));

/** The share of each canvas that is in warm light. WebGL keeps a picture only within the frame that drew it. */
const warmth = (page: Page) =>
  page.locator('canvas').evaluateAll(async (all: HTMLCanvasElement[]) => {
    await new Promise(requestAnimationFrame);
    return all.map((canvas) => {
      const pen = new OffscreenCanvas(10, 10).getContext('2d', { willReadFrequently: true })!;
      pen.drawImage(canvas, 0, 0, 10, 10);
      const { data } = pen.getImageData(0, 0, 10, 10);
      return data.filter((red, at) => at % 4 === 0 && red > data[at + 2]!).length / 100;
    });
  });

it('is finished on Phaser, and leaves one canvas at the main menu', { timeout: 600_000 }, async () => {
  const { page, look } = await open('?engine=phaser&seed=1');
  const you = new Driver(page, { ...mouse(page), work: keyboard(page).work });
  await you.readFast();
  await you.begin();
  await you.walkTo('nan');
  await look('phaser-kitchen');
  const light = new Map<string, number>();
  await finish(you, async (name) => {
    light.set(name, (await warmth(page))[0]!);
    await look(`phaser-${name}`);
  });
  expect(light.get('lit')).toBeGreaterThan(light.get('dark')! + 0.1);
  await you.pick('ending', 'Main menu');
  await you.surface('title').waitFor();
  expect(await engines(page)).toEqual(['phaser']);
});

it('opens a save from three.js on Phaser, and one from Phaser on three.js', async () => {
  const { page } = await open();
  const you = new Driver(page, keyboard(page));
  async function saveAndContinueAt(query: string) {
    await you.device.press('pause');
    await you.pick('menu', 'Save');
    await you.surface('toast').filter({ hasText: 'Saved' }).waitFor();
    await page.goto(site.url + query);
    await you.pick('title', 'Continue');
  }
  await you.begin();
  await you.use('key', 'Pick Up');
  await you.walkTo('chest');
  expect(await engines(page)).toEqual(['three']);

  await saveAndContinueAt('?engine=phaser');
  await you.device.work(you.entry('interaction-prompt', 'Open'));
  await you.pick('chest', 'Take all');
  await you.entry('bag', 'Brass key').waitFor();
  await you.close('chest');
  await you.walkTo('pike');
  expect(await engines(page)).toEqual(['phaser']);

  await saveAndContinueAt('');
  await you.device.work(you.entry('interaction-prompt', 'Trade'));
  await you.entry('bag', 'Crowbar').waitFor();
  expect(await engines(page)).toEqual(['three']);
});

it('draws each half of a split screen, with its prompt over its own target', async () => {
  const { page, look } = await open('?engine=phaser&players=2');
  const left = new Driver(page, keyboard(page, { confirm: 'KeyE' }));
  const arrows = { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' };
  const right = new Driver(page, keyboard(page, arrows), 1);
  await left.begin();
  await right.readIntro();
  await left.walkTo('key');
  await right.walkTo('pike');
  await look('phaser-split');
  expect(await engines(page)).toEqual(['phaser', 'phaser']);
  expect(Math.min(...(await warmth(page)))).toBeGreaterThan(0.25);

  // The key is in the west of the room, and Pike is in the east.
  const tenth = async ({ root }: Driver) => {
    const { x, width } = (await root.locator('[data-type=interaction-prompt]').boundingBox())!;
    return Math.floor(((x + width / 2) * 10) / page.viewportSize()!.width);
  };
  expect(await tenth(left)).toBeLessThan(2);
  expect(await tenth(right)).toBeGreaterThan(7);
});
