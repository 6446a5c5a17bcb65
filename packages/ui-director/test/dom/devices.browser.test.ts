import { describe, expect, it } from 'vitest';
import { drain, entry, focused, middleOf, PAD, play, press } from './browser';

describe('the keyboard', () => {
  it('works a menu, keeps what the menu used from the game, and never repeats Confirm', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      game.menu(p1.screen);
      addEventListener('keydown', ({ code }) => game.log.push(`window ${code}`));
    });
    await page.keyboard.down('ArrowDown');
    await page.keyboard.down('ArrowDown');
    await page.keyboard.up('ArrowDown');
    expect(await page.evaluate(() => document.activeElement?.textContent?.trim())).toBe('c');
    await press(page, 'Shift+Tab');
    await page.keyboard.down('Enter');
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await press(page, 'Space', 'Escape');
    expect(await drain(page)).toEqual(['window ShiftLeft', 'p1 pick b', 'p1 pick b']);
    await press(page, 'Escape', 'Control+KeyE');
    expect(await drain(page)).toEqual(['p1 +pause', 'window Escape', 'p1 -pause', 'window ControlLeft', 'window KeyE']);
  });

  it('lets the game hear an action’s key before its default is prevented', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      for (const type of ['keydown', 'keyup']) {
        addEventListener(type, (event) => {
          game.log.push(`${type} ${event.defaultPrevented}`);
          setTimeout(() => game.log.push(`${type} ends ${event.defaultPrevented}`));
        });
      }
    });
    await press(page, 'ArrowDown');
    const heard = () => page.evaluate(() => game.log.filter((line) => line.startsWith('key')).sort());
    await expect.poll(heard).toEqual(['keydown ends true', 'keydown false', 'keyup ends true', 'keyup false']);
  });

  it('leaves a text field its keys, and the Enter of a composition', async () => {
    const page = await play(() => {
      const actions = { bag: { inputs: ['KeyI'], inMenus: true } };
      window.p1 = game.join('p1', { bindings: game.createBindings({ actions }) });
      const fields = [...game.entries('name', { input: { type: 'text' } }), ...game.entries('ok')];
      p1.screen.show({ id: 'form', type: 'quests', view: { entries: fields } });
      addEventListener('keydown', ({ code }) => game.log.push(`window ${code}`));
    });
    await page.keyboard.type('wi x');
    await press(page, 'ArrowLeft');
    await page.evaluate(() => p1.screen.updateView('form', { ...p1.screen.get('form')!.view, title: 'New' }));
    await page.keyboard.type('e');
    await page.getByRole('textbox').dispatchEvent('keydown', { code: 'Enter', isComposing: true });
    await page.getByRole('textbox').dispatchEvent('keydown', { code: 'Enter', keyCode: 229 });
    expect(await drain(page)).toEqual([]);
    await press(page, 'Enter', 'ArrowDown', 'KeyI');
    expect(await drain(page)).toEqual(['p1 pick name wi ex', 'p1 +bag', 'window KeyI', 'p1 -bag']);
  });

  it('leaves its keys and the focus to a part of the page that is marked as owning them', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      const panel = document.body.appendChild(document.createElement('aside'));
      panel.dataset.ownKeys = '';
      panel.attachShadow({ mode: 'open' }).appendChild(document.createElement('button')).focus();
      game.menu(p1.screen);
    });
    await press(page, 'ArrowDown', 'Escape');
    expect([await focused(page), await page.evaluate(() => document.activeElement?.localName)]).toEqual(['a', 'aside']);
  });

  it('submits a field that is left, and then the button that was clicked, and steps numbers', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      const view = {
        entries: [
          ...game.entries('name', { input: { type: 'text' } }),
          ...game.entries('loud', { input: { type: 'number', value: 4, min: 0, max: 10, step: 2 } }),
          ...game.entries('on', { input: { type: 'toggle', value: true } }),
        ],
      };
      p1.screen.show({ id: 'form', type: 'pause', view });
      p1.screen.on('actionAccepted', () => p1.screen.updateView('form', view));
    });
    await page.keyboard.type('Ann');
    await page.getByRole('switch', { checked: true }).click();
    await press(page, 'ArrowUp', 'ArrowRight');
    await page.getByRole('slider').click({ position: { x: 1, y: 8 } });
    expect(await drain(page)).toEqual(['p1 pick name Ann', 'p1 pick on false', 'p1 pick loud 6', 'p1 pick loud 0']);
    expect(await page.getByRole('textbox').inputValue()).toBe('');
  });

  it('keeps walking through passthrough, and lets go of everything on blur', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      addEventListener('keydown', (event) => event.defaultPrevented || game.log.push('left to the browser'));
    });
    const state = () => page.evaluate(() => [p1.controls.move.y, p1.screen.input.mode]);
    await page.keyboard.down('KeyW');
    await page.keyboard.down('Alt');
    expect(await state()).toEqual([1, 'game-and-ui']);
    await page.keyboard.up('Alt');
    expect(await state()).toEqual([1, 'game-only']);
    await page.keyboard.down('Alt');
    await drain(page);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    expect(await state()).toEqual([0, 'game-only']);
    expect(await drain(page)).toEqual(['p1 xmoveForward', 'p1 xpassthrough']);
  });

  it('gives a key to the highest context that binds it', async () => {
    const page = await play(() => {
      const actions = { horn: { inputs: ['KeyE'], context: 'boat' } };
      window.p1 = game.join('p1', { bindings: game.createBindings({ actions }) });
      const leave = p1.controls.pushContext('boat');
      p1.controls.onPress('secondary', () => {
        leave();
        p1.controls.onPress('pause', p1.controls.pushContext('boat', { exclusive: true }));
      });
    });
    await press(page, 'KeyE', 'KeyF', 'KeyF', 'Escape', 'KeyE');
    const presses = (await drain(page)).filter((line) => line.includes('+'));
    expect(presses).toEqual(['p1 +horn', 'p1 +secondary', 'p1 +pause', 'p1 +primary']);
  });

  it('rebinds through the ready-made menu, which swaps a key that is taken', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      game.showBindingsMenu(p1.screen, p1.controls, { type: 'pause', actions: ['primary', 'secondary'] });
    });
    await press(page, 'Enter', 'Escape', 'Enter');
    expect(await entry(page, 'action:primary').innerText()).toContain('Press a key');
    await press(page, 'KeyF');
    expect(await entry(page, 'action:secondary').locator('.dui-detail').innerText()).toBe('E');
    await press(page, 'Escape');
    await drain(page);
    await press(page, 'KeyF');
    expect(await drain(page)).toEqual(['p1 +primary', 'p1 -primary']);
  });
});

describe('a gamepad', () => {
  it('does nothing with a button that is held across a change of mode, until it is pressed anew', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      p1.screen.on('actionAccepted', () => p1.screen.remove('menu'));
    });
    const log = await page.evaluate(async ({ south }) => {
      await game.pad(0, { buttons: [south], axes: [0, 1, 0, 0] });
      game.menu(p1.screen);
      await game.frames(60);
      game.log.push(`focus ${p1.screen.focus?.entryId}`);
      await game.pad(0, { axes: [0, 1, 0, 0] });
      await game.pad(0, { buttons: [south], axes: [0, 1, 0, 0], hold: 60 });
      game.log.push(`move ${p1.controls.move.y}`);
      await game.pad(0);
      await game.tapPad(0, south);
      return game.log;
    }, PAD);
    expect(log.join(', ').replaceAll('p1 ', '')).toBe(
      '+primary, +moveBack, xprimary, xmoveBack, focus a, pick a, move 0, +primary, -primary',
    );
  });

  it('repeats a direction after a delay, and ignores a tremor', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      game.menu(p1.screen, Array.from({ length: 40 }, (_, index) => index).join(' '));
    });
    const seen = await page.evaluate(async ({ down }) => {
      const seen: number[] = [];
      const note = () => seen.push(Number(p1.screen.focus?.entryId));
      await game.pad(0, { buttons: [down], hold: 18 });
      note();
      await game.frames(50);
      note();
      for (const y of [0.1, 0.3, -0.4, 0.15]) await game.pad(0, { axes: [0, y, 0, 0], hold: 30 });
      note();
      for (const y of [0.6, 0.5, 0.6, 0.5, 0.6]) await game.pad(0, { axes: [0, y, 0, 0] });
      note();
      return seen;
    }, PAD);
    const repeated = seen[1]!;
    expect(repeated).toBeGreaterThanOrEqual(9);
    expect(repeated).toBeLessThanOrEqual(11);
    expect(seen).toEqual([1, repeated, repeated, repeated + 1]);
  });

  it('moves and looks by degrees, aims a wheel, and lets go when it is unplugged', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
    });
    const seen = await page.evaluate(async () => {
      await game.pad(2, { axes: [0.4, 0, 0, -1] });
      const seen: unknown[] = [p1.controls.move.x.toFixed(2), { ...p1.controls.takeLook(0.5) }];
      game.pads[2] = null;
      await game.frames();
      seen.push({ ...p1.controls.move }, game.log.splice(0));
      game.menu(p1.screen, 'n ne e se s sw w nw', 'wheel');
      await game.pad(2, { axes: [-0.7, 0.7, 0, 0], hold: 40 });
      return [...seen, p1.screen.focus?.entryId];
    });
    expect(seen).toEqual(['0.25', { x: 0, y: 1.3 }, { x: 0, y: 0 }, ['p1 +lookUp', 'p1 xlookUp'], 'sw']);
  });

  it('carries an item from one panel to the other, and opens its menu', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      p1.screen.show({ id: 'chest', type: 'chest', view: { entries: game.entries('x') } });
      const more = { dragActionId: 'move', menu: [{ actionId: 'eat', label: 'Eat' }] };
      p1.screen.show({ id: 'bag', type: 'bag', view: { entries: game.entries('a', more) } });
    });
    await page.evaluate(
      ({ north, left, south, right, west }) => game.tapPad(0, north, left, south, right, west, south),
      PAD,
    );
    expect((await drain(page)).filter((line) => / a\b/.test(line))).toEqual(['p1 move a chest/x', 'p1 eat a']);
  });

  it('changes the glyphs to those of the device last used', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      p1.screen.show({
        id: 'use',
        type: 'prompt',
        view: { entries: game.entries('a', { data: { slot: 'primary' } }) },
      });
    });
    const glyph = () => page.locator('kbd').innerText();
    expect(await glyph()).toBe('E');
    await page.evaluate(() => game.pad(0, { buttons: [10] }));
    expect(await glyph()).toBe('A');
    await page.evaluate(() => game.pad(1, { buttons: [7], id: 'Wireless Controller (Vendor: 054c)' }));
    expect(await glyph()).toBe('✕');
    await press(page, 'KeyK');
    await page.evaluate(() => game.frames(3));
    expect(await glyph()).toBe('E');
  });
});

describe('two players side by side', () => {
  it('have their own devices, focus and modals', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1', { devices: ['keyboard', 'mouse', 'gamepad:1'] });
      window.p2 = game.join('p2', { devices: ['gamepad:0'] });
      game.menu(p1.screen);
      game.menu(p2.screen, 'x y z', 'quests');
    });
    await press(page, 'ArrowDown');
    await page.evaluate(({ up, south }) => game.tapPad(0, up, south), PAD);
    await page.evaluate(({ down, south }) => game.tapPad(1, down, south), PAD);
    expect(await page.locator('[inert]').count()).toBe(0);
    await entry(page, 'x').click();
    expect(await drain(page)).toEqual(['p2 pick z', 'p1 pick c']);
    expect(await page.locator('[data-focused]').allInnerTexts()).toEqual(['c', 'z']);
  });

  it('never share a key or a pad when no devices are named', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      window.p2 = game.join('p2');
      game.menu(p1.screen);
      game.menu(p2.screen, 'x y z');
    });
    await entry(page, 'y').click();
    await press(page, 'ArrowDown', 'Enter', 'Escape', 'Enter', 'Space');
    await page.evaluate(({ down, south }) => game.tapPad(0, down, south), PAD);
    await page.evaluate(({ south }) => game.tapPad(1, south), PAD);
    expect(await drain(page)).toEqual(['p2 pick y', 'p1 pick b', 'p2 pick z', 'p1 +primary', 'p1 -primary']);
  });
});

describe('the pointer lock', () => {
  it('is asked for by default only once the game wants it, and never while a window needs the mouse', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1', { pointerLock: undefined });
      p1.root.requestPointerLock = async () => void game.log.push('asked');
    });
    const asksAfter = async (change: () => unknown) => {
      await page.evaluate(change);
      await page.mouse.click(5, 5);
      return (await drain(page)).includes('asked');
    };
    expect(await asksAfter(() => {})).toBe(false);
    expect(await asksAfter(() => void p1.controls.takeLook(0))).toBe(true);
    expect(await asksAfter(() => game.menu(p1.screen, 'a b', 'quests'))).toBe(false);
    await page.evaluate(() => {
      p1.screen.remove('menu');
      game.mount(p1.screen, { root: p1.root });
    });
    expect(await asksAfter(() => {})).toBe(false);
    expect(await asksAfter(() => p1.screen.setBaseline({ cursor: 'hide' }))).toBe(true);
  });

  it('leaves alone a lock that the game took itself', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      p1.root.addEventListener('click', () => p1.root.requestPointerLock());
      document.exitPointerLock = () => void game.log.push('freed');
    });
    const locked = () => page.evaluate(() => p1.controls.getSnapshot().pointerLocked);
    await expect.poll(() => page.mouse.click(300, 300).then(locked)).toBe(true);
    await page.evaluate(() => p1.mounted.dispose());
    expect(await drain(page)).toEqual([]);
  });

  it('follows the cursor policy, tells of its loss, and comes back on a later gesture', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1', { pointerLock: true });
      p1.controls.on('pointerLockLost', () => game.log.push('lost'));
    });
    const locked = () => page.evaluate(() => p1.controls.getSnapshot().pointerLocked);
    const clickToLock = () => expect.poll(() => page.mouse.click(300, 300).then(locked)).toBe(true);
    await clickToLock();
    expect(await page.evaluate(() => p1.controls.pointer)).toBeNull();

    await page.evaluate(() => game.menu(p1.screen));
    await expect.poll(locked).toBe(false);
    expect(await drain(page)).toEqual([]);
    await page.evaluate(() => p1.screen.remove('menu'));
    await clickToLock();

    await page.keyboard.down('KeyW');
    await page.evaluate(() => document.exitPointerLock());
    await expect.poll(locked).toBe(false);
    expect(await drain(page)).toEqual(['p1 +moveForward', 'p1 xmoveForward', 'lost', 'p1 +pause', 'p1 -pause']);

    await page.evaluate(() => {
      p1.root.requestPointerLock = () => {
        Reflect.deleteProperty(p1.root, 'requestPointerLock');
        return Promise.reject(new DOMException('Too soon after the last.', 'SecurityError'));
      };
    });
    await page.mouse.click(300, 300);
    expect(await locked()).toBe(false);
    await clickToLock();
  });
});

describe('the mouse', () => {
  it('keeps a click on the UI, or one that closes a menu, from the game', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1', { bindings: game.createBindings({ actions: { fire: ['MouseLeft'] } }) });
      const more = { menu: [{ actionId: 'eat', label: 'Eat' }], tooltip: { text: 'Tasty' } };
      p1.screen.show({ id: 'bag', type: 'bag', view: { entries: [...game.entries('a'), ...game.entries('b', more)] } });
      for (const type of ['pointerdown', 'mousedown', 'mouseup', 'click'])
        addEventListener(type, () => game.log.push(type));
    });
    await entry(page, 'b').click();
    expect(await page.getByRole('tooltip').innerText()).toBe('Tasty');
    await entry(page, 'b').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Eat' }).click();
    await entry(page, 'b').click({ button: 'right' });
    await page.mouse.click(225, 150);
    expect(await drain(page)).toEqual(['p1 pick b', 'p1 eat b']);
    expect(await page.getByRole('menu').count()).toBe(0);
    await page.mouse.click(225, 150);
    expect(await drain(page)).toEqual(['pointerdown', 'p1 +fire', 'mousedown', 'p1 -fire', 'mouseup', 'click']);
    await entry(page, 'a').hover();
    expect(await page.evaluate(() => p1.controls.pointer)).toEqual({ x: -0.5, y: 0.5 });
  });

  it('carries the revision seen at the press, and keeps the tail of a double click off new choices', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      game.menu(p1.screen);
      p1.screen.on('actionAttempted', ({ reason }) => reason && game.log.push(reason));
    });
    await entry(page, 'a').hover();
    await page.mouse.down();
    await page.evaluate(() => p1.screen.updateView('menu', p1.screen.get('menu')!.view));
    await page.mouse.up();
    await entry(page, 'a').dblclick();
    expect(await drain(page)).toEqual(['stale-revision', 'p1 pick a', 'p1 pick a']);

    await page.evaluate(() => {
      const entries = game.entries('a b c', { label: 'Attack' });
      p1.screen.on('actionAccepted', () => p1.screen.updateView('menu', { title: 'Menu', entries }));
    });
    await entry(page, 'a').dblclick();
    expect(await drain(page)).toEqual(['p1 pick a']);
  });

  it('drags onto an entry and into the world, and gives up on Escape', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      p1.screen.show({ id: 'chest', type: 'chest', view: { title: 'Chest', entries: game.entries('x y') } });
      const view = { worldDrop: true, entries: game.entries('a b', { dragActionId: 'move' }) };
      p1.screen.show({ id: 'bag', type: 'bag', view });
    });
    async function drag(to: { x: number; y: number }, key?: string) {
      await entry(page, 'b').hover();
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      expect(await page.locator('.dui-ghost').count()).toBe(1);
      if (key) await press(page, key);
      await page.mouse.up();
    }
    await drag(await middleOf(page, '[data-entry-id=y]'));
    await drag({ x: 450, y: 50 });
    await drag(await middleOf(page, '.dui-title'));
    await drag({ x: 450, y: 50 }, 'Escape');
    expect(await drain(page)).toEqual(['p1 move b chest/y', 'p1 move b world']);
    expect(await page.evaluate(() => [p1.screen.drag, document.querySelector('.dui-ghost')])).toEqual([null, null]);
  });
});

describe('touch', () => {
  const phone = {
    viewport: { width: 390, height: 780 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: 'reduce',
  } as const;

  async function fingersOn(page: Awaited<ReturnType<typeof play>>) {
    const session = await page.context().newCDPSession(page);
    return (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: { x: number; y: number }[]) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  }

  it('steers with the stick while another finger looks, and presses on-screen buttons', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1', { bindings: game.createBindings() });
      p1.controls.onPress('pause', () => game.menu(p1.screen));
    }, phone);
    const touch = await fingersOn(page);
    const stick = await middleOf(page, '.dui-stick');
    await touch('touchStart', stick, { x: 200, y: 300 });
    await touch('touchMove', { x: stick.x, y: stick.y - 100 }, { x: 300, y: 300 });
    await expect.poll(() => page.evaluate(() => p1.controls.move.y)).toBeCloseTo(1);
    await touch('touchEnd');
    await expect.poll(() => page.evaluate(() => p1.controls.move.y)).toBe(0);
    expect(await page.evaluate(() => p1.controls.takeLook(0).x)).toBeCloseTo(0.5);
    await drain(page);
    await page.getByRole('button', { name: 'Interact' }).tap();
    await page.getByRole('button', { name: 'Pause' }).tap();
    await entry(page, 'b').tap();
    await expect.poll(() => focused(page)).toBe('b');
    expect(await page.locator('.dui-stick').count()).toBe(0);
    await page.getByRole('button', { name: 'Close' }).tap();
    await page.locator('.dui-stick').waitFor();
    expect(await drain(page)).toEqual(['p1 +primary', 'p1 -primary', 'p1 +pause', 'p1 -pause', 'p1 pick b']);
  });

  it('taps a prompt and a HUD button, which a mouse reaches only in passthrough', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      p1.screen.show({ id: 'use', type: 'prompt', view: { entries: game.entries('open') } });
      p1.screen.show({ id: 'hud', type: 'status', view: { entries: game.entries('bag') } });
    }, phone);
    await entry(page, 'open').tap();
    await entry(page, 'bag').tap();
    await expect.poll(() => page.evaluate(() => game.log)).toEqual(['p1 pick open', 'p1 pick bag']);
    await press(page, 'KeyK');
    const reach = () => entry(page, 'bag').evaluate((button) => getComputedStyle(button).pointerEvents);
    expect(await reach()).toBe('none');
    await page.keyboard.down('Alt');
    expect(await reach()).toBe('auto');
  });

  it('drags an item, and opens its menu with a long press', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      const menu = [{ actionId: 'eat', label: 'Eat' }];
      const entries = [...game.entries('a b c', { dragActionId: 'move' }), ...game.entries('d', { menu })];
      p1.screen.show({ id: 'bag', type: 'bag', view: { entries } });
    }, phone);
    const touch = await fingersOn(page);
    await touch('touchStart', await middleOf(page, '[data-entry-id=a]'));
    await touch('touchMove', await middleOf(page, '[data-entry-id=d]'));
    await touch('touchEnd');
    await touch('touchStart', await middleOf(page, '[data-entry-id=d]'));
    await page.getByRole('menu').waitFor();
    await touch('touchEnd');
    await page.getByRole('menuitem').tap();
    await expect.poll(() => page.evaluate(() => game.log)).toEqual(['p1 move a bag/d', 'p1 eat d']);
  });
});
