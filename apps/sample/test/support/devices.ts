import type { Locator, Page } from 'playwright-core';

/** One way of playing. Each call sends only the events that a person's device would. */
export interface Device {
  /** Holds a direction until the next call: x right and y up on the screen, or both 0 to stop. */
  steer(x: number, y: number): Promise<void>;
  /** Presses a prompt's option, and lets go once `until` has settled. */
  work(option: Locator, until?: () => Promise<unknown>): Promise<void>;
  /** Picks an entry of a menu, a panel or a conversation. */
  pick(entry: Locator): Promise<void>;
  /** Opens the menu of an item. */
  openMenu(entry: Locator): Promise<void>;
  /** Closes a panel or a menu. */
  close(surface: Locator): Promise<void>;
  press(action: 'inventory' | 'journal' | 'pause'): Promise<void>;
}

/** Waits until the game has drawn what it made of the input so far. */
export function nextFrame(page: Page) {
  return page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

type Button = 'primary' | 'secondary' | 'confirm' | 'cancel' | 'next' | 'options' | 'inventory' | 'journal' | 'pause';

/** A device that has buttons, and reaches an entry by moving the focus. */
function buttonDevice(set: (button: Button, down: boolean) => Promise<void>, steer: Device['steer']): Device {
  async function press(button: Button, until?: () => Promise<unknown>) {
    await set(button, true);
    await until?.();
    await set(button, false);
  }
  async function focus(entry: Locator) {
    for (let moves = 0; (await entry.getAttribute('data-focused')) === null; moves++) {
      if (moves > 40) throw new Error(`The focus never reached ${entry}.`);
      await press('next');
    }
  }
  return {
    steer,
    press,
    async work(option, until) {
      const first = await option.evaluate(
        (element) => element === element.closest('.dui-surface')!.querySelector('[data-entry-id]'),
      );
      await press(first ? 'primary' : 'secondary', until);
    },
    pick: (entry) => focus(entry).then(() => press('confirm')),
    openMenu: (entry) => focus(entry).then(() => press('options')),
    close: () => press('cancel'),
  };
}

const KEYS = {
  ...{ up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD', primary: 'KeyE', secondary: 'KeyF', confirm: 'Enter' },
  ...{ cancel: 'Escape', next: 'Tab', options: 'KeyX', inventory: 'KeyI', journal: 'KeyJ', pause: 'Escape' },
};

/** The keyboard alone, with the default keys unless others are given. */
export function keyboard(page: Page, changed: Partial<typeof KEYS> = {}): Device {
  const keys = { ...KEYS, ...changed };
  const held = new Set<string>();
  async function set(key: string, down: boolean) {
    if (held.has(key) === down) return;
    held[down ? 'add' : 'delete'](key);
    await page.keyboard[down ? 'down' : 'up'](key);
  }
  return buttonDevice(
    (button, down) => set(keys[button], down),
    async (x, y) => {
      await Promise.all([
        set(keys.up, y > 0.38),
        set(keys.down, y < -0.38),
        set(keys.left, x < -0.38),
        set(keys.right, x > 0.38),
      ]);
    },
  );
}

/** Walks by keyboard, and clicks all else. Alt keeps the cursor free for a prompt. */
export function mouse(page: Page): Device {
  const keys = keyboard(page);
  return {
    ...keys,
    async work(option, until) {
      await page.keyboard.down('AltLeft');
      await page.waitForFunction(() => !document.pointerLockElement);
      await option.click();
      await page.keyboard.up('AltLeft');
      await until?.();
    },
    pick: (entry) => entry.click(),
    openMenu: (entry) => entry.click({ button: 'right' }),
    close: (surface) => surface.locator('.dui-close').click(),
  };
}

const PAD = {
  primary: 0,
  confirm: 0,
  cancel: 1,
  secondary: 2,
  options: 2,
  inventory: 8,
  next: 5,
  journal: 3,
  pause: 9,
};

/** A standard pad. No protocol can plug one in, so it stands in for what `navigator.getGamepads` gives. */
export async function gamepad(page: Page): Promise<Device> {
  const pad = await page.evaluateHandle(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const state = { id: 'Xbox', index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [state as unknown as Gamepad];
    return state;
  });
  await nextFrame(page);
  return buttonDevice(
    async (button, pressed) => {
      await pad.evaluate(
        ({ buttons }, [index, value]) => Object.assign(buttons[index!]!, { pressed: value === 1, value }),
        [PAD[button], Number(pressed)],
      );
      await nextFrame(page);
    },
    (x, y) => pad.evaluate(({ axes }, tilt) => void axes.splice(0, 2, ...tilt), [x, -y]),
  );
}

/** A tap that comes sooner after another is a double tap, whose second half picks nothing that is new. */
const DOUBLE_TAP_MILLISECONDS = 500;

/** One finger, on a page that was opened with `hasTouch`. */
export async function touch(page: Page): Promise<Device> {
  const protocol = await page.context().newCDPSession(page);
  let down = false;
  async function finger(point?: { x: number; y: number }) {
    if (!point && !down) return;
    const type = point ? (down ? 'touchMove' : 'touchStart') : 'touchEnd';
    down = point !== undefined;
    await protocol.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [] });
  }
  async function within(locator: Locator, x = 0, y = 0) {
    const box = (await locator.boundingBox())!;
    return { x: box.x + (box.width / 2) * (1 + x), y: box.y + (box.height / 2) * (1 - y) };
  }
  let lastTap = 0;
  async function tap(target: Locator) {
    const readsOn = await target.evaluate((element) => element.closest('[data-confirms]') !== null);
    if (!readsOn) await page.waitForTimeout(Math.max(0, lastTap + DOUBLE_TAP_MILLISECONDS - Date.now()));
    await target.tap();
    lastTap = Date.now();
  }
  return {
    steer: async (x, y) => finger(x || y ? await within(page.locator('.dui-stick'), x * 0.9, y * 0.9) : undefined),
    async work(option, until) {
      await tap(option);
      await until?.();
    },
    pick: tap,
    async openMenu(entry) {
      await finger(await within(entry));
      await page.getByRole('menu').waitFor();
      await finger();
    },
    close: (surface) => tap(surface.locator('.dui-close')),
    press: (action) => page.locator(`[data-action=${action}]`).tap(),
  };
}
