import type { Locator, Page } from 'playwright-core';
import { ENGLISH, type Phrase } from '../../src/game/english';
import { LAYOUTS } from '../../src/game/world';
import { type Device, nextFrame } from './devices';

/** Called at each screen that is worth a picture. */
export type Look = (name: string) => Promise<void>;

const PROPS = Object.values(LAYOUTS).flatMap(({ props }) => props);

/**
 * Plays in English as a person would, from what is on the screen: it steers by the minimap and reads the prompts.
 * The page has no hook for it, so it works on any engine, and online.
 */
export class Driver {
  /** This player's UI. */
  readonly root: Locator;

  constructor(
    readonly page: Page,
    readonly device: Device,
    pane = 0,
  ) {
    this.root = page.locator('.dui').nth(pane);
  }

  /** What is shown of a surface type. */
  surface(type: string) {
    return this.root.locator(`[data-type="${type}"]:visible`);
  }

  /** The entry with this text or name, on a surface type. */
  entry(type: string, name: string) {
    const entries = this.surface(type).last().locator('[data-entry-id]');
    return entries
      .filter({ hasText: name })
      .or(entries.and(this.page.getByLabel(name)))
      .first();
  }

  /** A prop's dot on the minimap, which is hidden during a conversation. */
  marker(id: string) {
    return this.root.locator(`[data-marker="${id}"]`);
  }

  async pick(type: string, name: string) {
    await this.device.pick(this.entry(type, name));
  }

  /** Goes from the main menu, through the start-up modal, into the kitchen. */
  async begin(look?: Look) {
    await this.pick('title', 'New game');
    await this.readIntro(look);
  }

  async readIntro(look?: Look) {
    await this.pick('modal', 'Next');
    await look?.('intro');
    await this.pick('modal', 'Go in');
    await this.surface('modal').waitFor({ state: 'detached' });
  }

  /** The way to a prop on the minimap, x right and y up, and the name in the prompt. */
  bearing(id: string) {
    return this.root.evaluate((root, marker) => {
      const [from, to] = ['.you circle', `[data-marker="${marker}"]`].map((selector) => {
        const { x = 0, y = 0, width = 0, height = 0 } = root.querySelector(selector)?.getBoundingClientRect() ?? {};
        return { x: x + width / 2, y: y + height / 2 };
      });
      const prompt = root.querySelector('[data-type=interaction-prompt] .dui-title')?.textContent?.trim();
      return { x: to!.x - from!.x, y: from!.y - to!.y, prompt };
    }, id);
  }

  /** Walks towards a prop until its prompt shows, or until `arrived` says so. */
  async walkTo(id: string, arrived?: () => Promise<boolean>) {
    const name = ENGLISH[`prop.${PROPS.find((prop) => prop.id === id)!.kind}` as Phrase];
    await this.marker(id).waitFor();
    for (let frames = 0, resting = 0; resting < 3; frames++) {
      if (frames > 1500) throw new Error(`Never reached "${id}".`);
      const { x, y, prompt } = await this.bearing(id);
      resting = (arrived ? await arrived() : prompt === name) ? resting + 1 : 0;
      const length = resting ? Infinity : Math.hypot(x, y) || 1;
      await this.device.steer(x / length, y / length);
      await nextFrame(this.page);
    }
  }

  /** Walks to a prop, and takes an option of its prompt. A hold is kept down until a conversation opens. */
  async use(id: string, option: string, { hold = false } = {}) {
    await this.walkTo(id);
    const until = hold ? () => this.surface('dialogue').waitFor() : undefined;
    await this.device.work(this.entry('interaction-prompt', option), until);
  }

  /** Reads a conversation on to its next choices, or to its end. */
  async listen() {
    const box = this.surface('dialogue');
    const read = () =>
      box.evaluateAll(
        ([element]) =>
          element && {
            text: element.textContent,
            line: !!element.querySelector('.dui-cue'),
            typing: !!element.querySelector('[data-typing]'),
          },
      );
    for (let step = await read(); step && (step.line || step.typing); step = await read()) {
      const seen = step.text;
      if (step.typing) await nextFrame(this.page);
      else {
        await this.device.pick(box.locator('.dui-cue'));
        while ((await read())?.text === seen) await nextFrame(this.page);
      }
    }
  }

  /** Makes these choices in the conversation that is open or about to, and reads on after the last. */
  async say(...choices: string[]) {
    await this.surface('dialogue').waitFor();
    for (const choice of choices) {
      await this.listen();
      const before = await this.surface('dialogue').textContent();
      await this.pick('dialogue', choice);
      while (!(await this.isAnswered(before))) await nextFrame(this.page);
    }
    await this.listen();
  }

  /** Whether a choice has led on. Online it empties the box at once, before the server has answered. */
  private isAnswered(before: string | null) {
    return this.root.evaluate((root, seen) => {
      const box = root.querySelector('[data-type=dialogue]');
      if (!box || root.querySelector('[data-type=vendor]')) return true;
      return box.textContent !== seen && !!box.querySelector('[data-entry-id], [data-typing]');
    }, before);
  }

  /** Closes the topmost surface of a type. The bag goes with whatever is beside it. */
  async close(type: string) {
    const id = await this.surface(type).last().getAttribute('data-presentation-id');
    const surface = this.root.locator(`[data-presentation-id="${id}"]`);
    await this.device.close(surface);
    await surface.waitFor({ state: 'detached' });
  }

  async equip(item: string) {
    await this.device.press('inventory');
    await this.device.openMenu(this.entry('bag', item));
    await this.pick('context-menu', 'Equip');
    await this.entry('equipment', item).waitFor();
    await this.close('bag');
  }

  /** Shows each line at once, which makes a playthrough much shorter. Call it at the main menu. */
  async readFast() {
    await this.pick('title', 'Settings');
    await this.entry('menu', 'Text speed').locator('input').fill('5');
    await this.close('menu');
  }
}
