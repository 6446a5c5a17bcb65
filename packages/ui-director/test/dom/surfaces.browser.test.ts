import { describe, expect, it } from 'vitest';
import { drain, entry, focused, middleOf, play, press, windowListeners } from './browser';

const onePlayer = () => {
  window.p1 = game.join('p1');
};

describe('a surface', () => {
  it('is made on first use, keeps its element and focus through updates, and is rebuilt for a new type', async () => {
    const page = await play(onePlayer, {});
    const seen = await page.evaluate(async () => {
      const { screen, mounted } = p1;
      const surface = () => {
        mounted.flush();
        return document.querySelector('.dui-surface');
      };
      screen.show({ id: 'menu', type: 'pause', visible: false, view: { entries: game.entries('a b') } });
      const unused = surface();
      screen.setVisible('menu', true);
      const first = surface()!;
      const button = document.activeElement;
      screen.updateView('menu', { title: 'More', entries: game.entries('b c a') });
      const kept = surface() === first && document.activeElement === button && button?.localName;
      screen.setType('menu', 'quests');
      const rebuilt = surface() !== first && !first.isConnected;
      return { unused, kept, rebuilt, focus: document.activeElement?.textContent?.trim() };
    });
    expect(seen).toEqual({ unused: null, kept: 'button', rebuilt: true, focus: 'a' });

    const leaving = await page.evaluate(() => {
      p1.screen.remove('menu');
      p1.mounted.flush();
      const surface = document.querySelector<HTMLElement>('.dui-surface')!;
      return [surface.inert, surface.getAnimations().length > 0];
    });
    expect(leaving).toEqual([true, true]);
    await expect.poll(() => page.locator('.dui-surface').count()).toBe(0);
  });

  it('is inert under a modal, and has the focus back after it', async () => {
    const page = await play(onePlayer);
    await page.evaluate(() => game.menu(p1.screen, 'a b', 'quests'));
    await press(page, 'ArrowDown');
    await page.evaluate(() => p1.screen.showModal({ pages: [{ text: 'Click to go on' }, { confirmText: 'OK' }] }));
    const behind = await middleOf(page, '[data-entry-id=a]');
    expect(await page.locator('[inert]').getAttribute('data-presentation-id')).toBe('menu');
    await page.getByText('Click to go on').click();
    await page.getByRole('button', { name: 'OK' }).waitFor();
    await press(page, 'Enter');
    expect(await page.evaluate(() => document.activeElement?.textContent?.trim())).toBe('b');
    await page.mouse.click(behind.x, behind.y);
    expect(await drain(page)).toEqual(['p1 confirm confirm', 'p1 pick a']);
  });

  it('can have the game’s own renderer, whose faults stop nothing else', async () => {
    const page = await play(() => {
      const renderers = {
        quests: (element: HTMLElement, { text }: { text(text: never): string }) => ({
          update({ view }: { view: { entries?: readonly { id: string; label: unknown }[] } }) {
            const [{ id, label }] = view.entries as [{ id: string; label: never }];
            const own = Object.assign(document.createElement('button'), { textContent: `Own ${text(label)}` });
            own.dataset.entryId = id;
            element.replaceChildren(own);
          },
          gauge: ({ progress }: { progress: number }) => game.log.push(`gauge ${progress}`),
          dispose: () => game.log.push('disposed'),
        }),
        status: () => {
          throw new Error('broken');
        },
      };
      window.p1 = game.join('p1', { renderers, onError: (error) => game.log.push(String(error)) });
      p1.screen.show({ id: 'status', type: 'status' });
      game.menu(p1.screen, 'a', 'quests');
    });
    await page.getByRole('button', { name: 'Own a' }).click();
    await page.evaluate(async () => {
      p1.screen.setGauge('menu', { progress: 0.5 });
      await game.frames(3);
      p1.screen.remove('menu');
    });
    await expect
      .poll(() => page.evaluate(() => game.log))
      .toEqual(['Error: broken', 'p1 pick a', 'gauge 0.5', 'disposed']);
  });

  it('draws whatever data a game gives it, in every skin, and keeps text as text', async () => {
    const page = await play(onePlayer);
    const hostile = '<img src=x onerror="game.log.push(1)"><b>{name}[b]';
    const seen = await page.evaluate((hostile) => {
      const skins = 'prompt dialogue panel grid radial context-menu modal toast banner tooltip meter label roll';
      const color = { name: 'color', position: 0, length: 900, properties: { color: 'red; position: fixed' } };
      const odd = {
        facts: 3,
        dice: 'many',
        icon: {},
        history: [null],
        inputs: [{}],
        x: -1,
        speaker: { _$litType$: 1 },
      };
      return skins.split(' ').filter((skin) => {
        const label = { key: 'k', args: { name: hostile }, fallback: '{name}' };
        const entries = [{ id: '"]__proto__', label, icon: hostile, data: odd }];
        const view = { title: [{ text: hostile, styles: ['"><b>'] }], text: hostile, entries };
        p1.screen.show({ id: hostile, type: 'quests', view: { ...view, data: { ...odd, skin, markup: [color] } } });
        p1.mounted.flush();
        const { element } = p1.mounted;
        const drawn = element.textContent!.split(hostile).length - 1;
        return drawn < 4 || element.querySelector('img, b, [style*=fixed]') || element.textContent!.includes('[object');
      });
    }, hostile);
    expect(seen).toEqual([]);
  });

  it('is translated as it is drawn, and mirrored for right-to-left text', async () => {
    const page = await play(onePlayer);
    await page.evaluate(() => {
      const title = { key: 'bag', args: { who: 'Wren' }, fallback: 'Bag of {who}' };
      p1.screen.show({ id: 'bag', type: 'bag', view: { title, entries: game.entries('a b c') } });
    });
    await page.getByRole('dialog', { name: 'Bag of Wren' }).waitFor();
    await page.evaluate(() => {
      p1.root.dir = 'rtl';
      p1.mounted.configure({ translate: (key) => (key === 'bag' ? 'התיק של {who}' : undefined) });
    });
    await page.getByRole('dialog', { name: 'התיק של Wren' }).waitFor();
    const before = await middleOf(page, '[data-focused]');
    await press(page, 'ArrowLeft');
    expect((await middleOf(page, '[data-focused]')).x).toBeLessThan(before.x);
  });

  it('is navigated by where its cells were drawn', async () => {
    const page = await play(onePlayer);
    await page.evaluate(() => {
      const cells = Object.entries({ a: [0, 0], right: [2, 0], below: [0, 2] });
      const entries = cells.map(([id, [x, y]]) => ({ id, label: id, data: { x, y } }));
      p1.screen.show({ id: 'kit', type: 'kit', view: { entries } });
    });
    await press(page, 'ArrowDown');
    expect(await focused(page)).toBe('below');
  });

  it('reaches the buttons under a grid that scrolls, and no sooner than its last row', async () => {
    const page = await play(onePlayer);
    await page.evaluate(() => {
      const entries = [
        ...game.entries([...Array(20).keys()].join(' ')),
        ...game.entries('sort', { data: { button: true } }),
      ];
      p1.screen.show({ id: 'kit', type: 'kit', view: { columns: 1, entries } });
    });
    const visited = await page.evaluate(() =>
      Array.from({ length: 20 }, () => p1.screen.navigate('down') && p1.screen.focus?.entryId),
    );
    expect(visited.join(' ')).toBe('1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 sort');
  });

  it.each(['quests', 'bag', 'kit'])('of type %s draws only the rows in sight of 10,000 entries', async (type) => {
    const page = await play(onePlayer);
    await page.evaluate((type) => game.menu(p1.screen, [...Array(10_000).keys()].join(' '), type), type);
    const inSight = () =>
      page.locator('.dui-scroll').evaluate((scroller) => {
        const { left, top, width, height } = scroller.getBoundingClientRect();
        const at = (share: number) => document.elementFromPoint(left + width / 2, top + height * share);
        const ids = [0.48, 0.5, 0.52].map(
          (share) => at(share)?.closest<HTMLElement>('[data-entry-id]')?.dataset.entryId,
        );
        return Number(ids.find(Boolean));
      });
    await page.locator('.dui-scroll').evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight / 2));
    await expect.poll(async () => Math.abs((await inSight()) - 5000)).toBeLessThan(30);
    await page.evaluate(() => p1.screen.setFocus({ presentationId: 'menu', entryId: '9999' }));
    expect(await page.evaluate(() => document.activeElement?.textContent?.trim())).toBe('9999');
    const last = await middleOf(page, '[data-entry-id="9999"]');
    await page.mouse.click(last.x, last.y);
    await press(page, 'ArrowUp', 'Enter');
    expect(await drain(page)).toEqual(['p1 pick 9999', `p1 pick ${{ quests: 9998, bag: 9996, kit: 9994 }[type]}`]);
    expect(await page.locator('[data-entry-id]').count()).toBeLessThan(100);
  });

  it('draws only the cells in sight of 5,000 that have places and spans of their own', async () => {
    const page = await play(onePlayer);
    await page.evaluate(() => {
      // Each is three rows tall, and each column starts a row lower than the last.
      const entries = [...Array(5000).keys()].map((at) => {
        const data = { x: at % 4, y: 3 * Math.floor(at / 4) + (at % 4), height: 3 };
        return { id: `${at}`, label: `${at}`, actionId: 'pick', data };
      });
      p1.screen.show({ id: 'menu', type: 'kit', view: { entries } });
    });
    const rowOf = (id: string) =>
      entry(page, id).evaluate((cell) => {
        const { gridAutoRows, rowGap } = getComputedStyle(cell.parentElement!);
        return Math.round(
          (cell as HTMLElement).offsetTop / (Number.parseFloat(gridAutoRows) + Number.parseFloat(rowGap)),
        );
      });
    await page.evaluate(() => p1.screen.setFocus({ presentationId: 'menu', entryId: '2001' }));
    expect([await rowOf('2001'), await rowOf('2003')]).toEqual([1501, 1503]);
    const middle = await middleOf(page, '[data-entry-id="2001"]');
    await page.mouse.click(middle.x, middle.y);
    await press(page, 'ArrowDown', 'ArrowDown', 'Enter');
    expect(await drain(page)).toEqual(['p1 pick 2001', 'p1 pick 2009']);
    expect(await page.locator('[data-entry-id]').count()).toBeLessThan(100);
  });
});

describe('dialogue', () => {
  const talk = () => {
    window.p1 = game.join('p1', { textSpeed: 50 });
    const data = { skin: 'dialogue', history: [{ speaker: 'Ann', text: 'Earlier' }] };
    const text = [{ text: 'Hi 👩‍🚀' }, { text: ' there', pause: 1 }];
    p1.screen.show({ id: 'talk', type: 'dialogue', view: { text, entries: game.entries('yes no'), data } });
  };

  it('types whole characters, waits at a pause, and spends the first press on completing the line', async () => {
    const page = await play(talk, {});
    const shown = () => page.locator('.dui-text').innerText();
    await page.evaluate(() => game.frames(3));
    expect(await shown()).toMatch(/^Hi?$/);
    await page.evaluate(() => game.frames(20));
    expect(await shown()).toBe('Hi 👩‍🚀');
    expect(await entry(page, 'yes').isVisible()).toBe(false);
    await press(page, 'Enter');
    expect([await shown(), await drain(page)]).toEqual(['Hi 👩‍🚀 there', []]);
    await page.evaluate(() => p1.screen.updateView('talk', p1.screen.get('talk')!.view));
    await page.evaluate(() => p1.screen.setType('talk', 'pause'));
    await press(page, 'KeyX');
    expect(await page.getByRole('region', { name: 'History' }).innerText()).toBe('Ann Earlier');
    await press(page, 'Escape', 'Enter');
    expect(await drain(page)).toEqual(['p1 pick yes']);
  });

  it('does not let the double click that completes a line pick a choice', async () => {
    const page = await play(talk, {});
    const { x, y, width } = await entry(page, 'no').evaluate((element) => element.getBoundingClientRect().toJSON());
    await page.mouse.dblclick(x + width / 2, y + 15);
    expect([await entry(page, 'no').isVisible(), await drain(page)]).toEqual([true, []]);
  });
});

describe('frames', () => {
  it('move, fade and cull labels, fill gauges, and touch no DOM while nothing changes', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      p1.screen.setCamera({ viewProjection: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] });
      p1.screen.show({ id: 'gull', type: 'name', view: { title: 'Gull' } });
      p1.screen.show({
        id: 'hud',
        type: 'status',
        view: { metrics: [{ id: 'hp', label: 'Health', value: 9, max: 10 }] },
      });
      game.menu(p1.screen, 'a b', 'bag');
      p1.screen.setGauge('gull', { anchor: { x: -0.5, y: -0.5 }, distance: 15 });
      p1.screen.setGauge('hud', { values: { hp: 3 } });
      return game.pad(0);
    });
    const label = page.locator('[data-presentation-id=gull]');
    const { x, y, width, height } = (await label.boundingBox())!;
    expect([x + width / 2, y + height].map(Math.round)).toEqual([225, 450]);
    expect(await label.evaluate((element) => element.style.opacity)).toBe('0.5');
    expect(await page.getByRole('meter', { name: 'Health' }).getAttribute('aria-valuetext')).toBe('3 / 10');

    const mutations = await page.evaluate(async () => {
      const counts: number[] = [];
      let count = 0;
      const observer = new MutationObserver((records) => {
        count += records.length;
      });
      observer.observe(document, { subtree: true, attributes: true, childList: true, characterData: true });
      for (const x of [-0.5, 0.5, 9]) {
        p1.screen.setGauge('gull', { anchor: { x, y: -0.5 } });
        await game.frames(30);
        counts.push(count);
      }
      return counts;
    });
    expect(mutations).toEqual([0, 1, 3]);
    expect(await label.isVisible()).toBe(false);
  });

  it('pass the time of toasts until the game does', async () => {
    const page = await play(onePlayer);
    const seen = await page.evaluate(async () => {
      const toasts = () => document.querySelectorAll('[aria-live] [data-skin=toast]:not([hidden])').length;
      const seen = [];
      for (const gameKeepsTime of [false, true]) {
        if (gameKeepsTime) game.ui.update(0);
        p1.screen.toast('Saved', { duration: 1 });
        await game.frames(40);
        seen.push(toasts());
        await game.frames(20);
        seen.push(toasts());
      }
      return seen;
    });
    expect(seen).toEqual([1, 0, 1, 1]);
  });
});

describe('mount', () => {
  it('closes its predecessor, and leaves nothing behind once the player is removed', async () => {
    const page = await play(() => {
      window.p1 = game.join('p1');
      game.menu(p1.screen);
      game.mount(p1.screen, { root: document.body.appendChild(document.createElement('div')) });
    });
    await press(page, 'ArrowDown', 'Enter');
    expect(await drain(page)).toEqual(['p1 pick b']);
    expect(await page.locator('.dui').boundingBox()).toEqual({ x: 0, y: 0, width: 900, height: 600 });
    expect(await windowListeners(page)).toContain('keydown');

    await page.evaluate(() => game.ui.removePlayer('p1'));
    await page.evaluate(() => game.frames(2));
    expect(await page.locator('.dui').count()).toBe(0);
    expect(await windowListeners(page)).toEqual([]);
  });

  it('names what is wrong with its options, and adds nothing', async () => {
    const page = await play(() => {});
    const seen = await page.evaluate(() => {
      const screen = game.ui.addPlayer('p1');
      const root = document.body;
      const faults = [
        { root: null },
        { root, devices: ['pad'] },
        { root, textSpeed: 0 },
        { root, renderers: { bag: {} } },
      ];
      const messages = faults.map((options) => {
        try {
          return game.mount(screen, options as never);
        } catch (error) {
          return `${(error as { code: string }).code} ${(error as Error).message.split(':')[0]}`;
        }
      });
      return [...messages, root.childElementCount];
    });
    expect(seen).toEqual([
      'invalid-options options.root',
      'invalid-device devices.0',
      'invalid-options options.textSpeed',
      'invalid-options options.renderers.bag',
      0,
    ]);
  });
});
