import { readFile } from 'node:fs/promises';
import { launchBrowser, openPage, screenshot, serveSite } from '@directors/test-browser';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeEach, describe, expect, it } from 'vitest';
import type { Exposed } from './site/main';

// These are the page's globals, for the functions that are evaluated in it.
declare const world: Exposed['world'];
declare const keys: Exposed['keys'];
declare const panel: Exposed['panel'];
declare const mountInspector: Exposed['mountInspector'];
declare const createInspector: Exposed['createInspector'];
declare const ownDirector: Exposed['ownDirector'];

const site = await serveSite(new URL('./site', import.meta.url));
const browser = await launchBrowser();
afterAll(() => Promise.all([browser.close(), site.close()]));

let page: Page;
let errors: string[];

beforeEach(async () => {
  ({ page, errors } = await openPage(browser, site.url, { reducedMotion: 'reduce' }));
  await page.evaluate(() => {
    world.visit();
    world.visit();
    world.explore();
    world.screen.show({ id: 'status', type: 'status', view: { title: 'The lighthouse, night three' } });
    world.screen.submitAction({ presentationId: 'status', revision: 1, entryId: 'map', actionId: 'open' });
  });
  await page.keyboard.press('F2');
});

afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});

const inspector = () => page.getByRole('complementary', { name: 'Directors inspector' });
const button = (name: string | RegExp) => inspector().getByRole('button', { name });
const openTab = (name: string) => inspector().getByRole('tab', { name, exact: true }).click();
const search = (text: string) => inspector().getByRole('searchbox').fill(text);
const shown = async () => (await inspector().getByRole('tabpanel').textContent())!.replace(/\s+/g, ' ');
const inputs = () => inspector().getByRole('list', { name: 'Inputs' }).getByRole('listitem');
const titles = () => inspector().getByRole('tab').allTextContents();

const TABS = {
  Timeline: ['Interaction.Keeper.Talk on keeper', 'hidden'],
  UI: ['ui-only', 'status', 'hud', 'hidden', 'accepted'],
  Interaction: ['view-center', 'keeper', 'out-of-range', 'It is too far away', 'outer ring'],
  Dialogue: ['keeper.yarn:', '$trust >= 3 is false', 'has_item("key") is false', '$lamp_lit', 'mind the stairs'],
  Inventory: ['p1.bag', '15 coin · 4 oil', '+2 oil → p1.bag', 'too-heavy'],
  Probability: ['mend', 'Tinker +2', '58.3% to pass', '4d6kh3', 'mean 12.24', 'table wreck'],
  Signals: ['door.opened', 'quest.updated', '{id: "lamp"}'],
  quests: ['Light the lamp', 'advanced'],
  Wiring: ['dialogue-probability', 'Interaction.Keeper.Talk', '3×', 'handler'],
};

it.each(['top', 'right'])('opens every tab, docked %s, with nothing serious for axe-core', async (dock) => {
  await page.evaluate(axe.source);
  await button(`Dock ${dock}`).click();
  expect(await titles()).toEqual(Object.keys(TABS));
  for (const [title, facts] of Object.entries(TABS)) {
    await openTab(title);
    await screenshot(page, `inspector-${dock}-${title.toLowerCase()}`);
    const text = await shown();
    for (const fact of facts) expect.soft(text).toContain(fact);
    const { violations } = await page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run(panel.element));
    expect.soft(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  }
});

it('has tabs only for what it was given, and survives a Director that cannot be read', async () => {
  await page.evaluate(() => {
    panel.dispose();
    const weather = { ...ownDirector({}), getSnapshot: () => JSON.parse('{') };
    mountInspector(createInspector({ luck: world.probability, weather }, { onError() {} }), { open: true });
  });
  expect(await titles()).toEqual(['Timeline', 'Probability', 'weather']);
  await openTab('weather');
  expect(await shown()).toContain('This tab cannot be drawn');
  await openTab('Probability');
  expect(await shown()).toContain('4d6kh3');
});

it('shows markup in an id or a line as text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  await page.evaluate((id) => {
    const { game, dialogue, interaction, inventory, probability, signals } = world;
    const { hand } = game.addPlayer(id);
    hand.setPose({ position: { x: 50, y: 0 } });
    interaction.register({ id, position: { x: 51, y: 0 }, options: [{ interactionId: id, label: id }] });
    game.update(0);
    game.use({ name: id, requires: [], scope: 'game', connect: () => () => {} });
    dialogue.setVariable('$name', id);
    dialogue.start({ node: 'Keeper', player: id });
    inventory.createContainer({ id });
    probability.roll('1d6', { stream: id });
    signals.publish('quest.updated', { id });
  }, markup);
  for (const title of Object.keys(TABS)) {
    await openTab(title);
    expect(await shown(), title).toContain(markup);
    expect(await inspector().locator('img').count()).toBe(0);
  }
});

describe('the timeline', () => {
  it('shows an input with all that it caused, and opens a payload', async () => {
    await button('Dock top').click();
    await inputs().filter({ hasText: 'Let me mend it.' }).first().click();
    await screenshot(page, 'inspector-group');
    const effects = inspector().getByRole('list', { name: 'Cause and effects' });
    expect(await effects.innerText()).toMatch(/actionAccepted.*checkResolved.*<<give oil 2>>.*\+2 oil.*lineShown/s);
    await effects.getByRole('button', { name: 'probability checkResolved' }).click();
    expect(await shown()).toContain('difficulty: 9');
    await screenshot(page, 'inspector-payload');
  });

  it('follows the game, and loses nothing while it is paused', async () => {
    await page.evaluate(() => world.quests.raise('sighted'));
    await expect.poll(shown).toContain('sighted');
    await button('Pause').click();
    await page.evaluate(() => world.quests.raise('landed'));
    await button('Dock left').click();
    expect(await shown()).not.toContain('landed');
    await button('Resume').click();
    expect(await shown()).toContain('landed');
  });

  it('filters by text, refusal, source and player, and exports what is listed', async () => {
    await search('TOO-HEAVY');
    expect(await inputs().count()).toBe(3);
    const [download] = await Promise.all([page.waitForEvent('download'), button('Export JSON').click()]);
    const { groups } = JSON.parse(await readFile(await download.path(), 'utf8'));
    expect(groups).toMatchObject(new Array(3).fill({ events: { 0: { source: 'interaction', name: 'validated' } } }));
    await search('');
    await button('Refusals only').click();
    expect(await inputs().count()).toBe(4);
    await button(/^ui$/).click();
    expect(await inputs().count()).toBe(3);
    await inspector().getByRole('combobox').selectOption('p2');
    expect(await shown()).toContain('No input matches');
  });
});

it('keeps the page small with a full timeline and 100,000 containers, and finds one of them', async () => {
  await page.evaluate(() => {
    for (let i = 0; i < 100_000; i++) world.inventory.createContainer({ id: `crate${i}`, slots: 4 });
  });
  for (const title of ['Timeline', 'Inventory']) {
    await openTab(title);
    expect(await inspector().locator('*').count()).toBeLessThan(1500);
  }
  expect(await shown()).toContain('1–50 of 100,003');
  await button('Last page').first().click();
  await button('Details of p1.bag').click();
  expect(await shown()).toMatch(/Quantity.*coin\s*15/);
  await search('crate77777');
  expect(await inspector().locator('tbody tr').allInnerTexts()).toEqual([expect.stringContaining('crate77777')]);
});

describe('input', () => {
  const focusedEntry = () => page.evaluate(() => world.screen.focus?.entryId);

  it('leaves keys to the game until it has focus, and gives them back', async () => {
    await page.keyboard.press('KeyJ');
    await inspector().getByRole('searchbox').click();
    await page.keyboard.press('KeyK');
    await page.keyboard.press('Escape');
    await page.keyboard.press('KeyL');
    await openTab('UI');
    await page.keyboard.press('KeyM');
    await page.mouse.click(640, 20);
    await page.keyboard.press('KeyN');
    expect(await page.evaluate(() => keys)).toEqual(['KeyJ', 'KeyL', 'KeyN']);
  });

  it("steps through its tabs with the arrows, and moves none of the game's focus", async () => {
    await page.evaluate(() => world.inventory.add({ container: 'p1.bag', item: 'key' }));
    const before = await focusedEntry();
    await openTab('UI');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowRight');
    expect(await focusedEntry()).toBe(before);
    expect(await inspector().getByRole('tab', { selected: true }).textContent()).toBe('Interaction');
    await page.keyboard.press('F2');
    await page.keyboard.press('ArrowDown');
    expect(await focusedEntry()).not.toBe(before);
  });

  it('keeps the focus while a conversation moves on', async () => {
    await inspector().getByRole('searchbox').click();
    await page.evaluate(() => world.click('choose'));
    await page.getByRole('main').getByText('mind the stairs').first().waitFor({ state: 'attached' });
    await page.keyboard.type('oil');
    expect(await inspector().getByRole('searchbox').inputValue()).toBe('oil');
  });

  it('closes on its key, and is gone after dispose', async () => {
    await page.keyboard.press('F2');
    expect(await inspector().isVisible()).toBe(false);
    await page.evaluate(() => panel.dispose());
    await page.keyboard.press('F2');
    expect(await page.evaluate(() => [keys, panel.element.isConnected, world.quests.listeners()])).toEqual([
      ['F2'],
      false,
      0,
    ]);
  });

  it('is resized by its edge, on each side', async () => {
    await button('Dock bottom').click();
    await page.mouse.move(600, 320);
    await page.mouse.down();
    await page.mouse.move(600, 420);
    await page.mouse.up();
    expect(await inspector().boundingBox()).toEqual({ x: 0, y: 420, width: 1280, height: 300 });
    await button('Dock right').click();
    await inspector().getByRole('separator').press('ArrowLeft');
    expect(await inspector().boundingBox()).toEqual({ x: 636, y: 0, width: 644, height: 720 });
  });
});
