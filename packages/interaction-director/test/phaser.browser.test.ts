import { launchBrowser, openPage, serveSite } from '@directors/test-browser';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const browser = await launchBrowser();
const site = await serveSite(new URL('./phaser-page/', import.meta.url));

afterAll(() => Promise.all([browser.close(), site.close()]));

async function openRoom() {
  const { page, errors } = await openPage(browser, site.url);
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await expect.poll(() => page.evaluate(() => !!window.room)).toBe(true);
  const focus = () => expect.poll(() => page.evaluate(() => room.hand.focus?.targetId ?? null));
  return { page, focus };
}

test('a body faces the way it walks, and objects are followed through containers until destroyed', async () => {
  const { page, focus } = await openRoom();
  await page.evaluate(() => void room.body.setX(398));
  await focus().toBe('lamp');
  await page.evaluate(() => void room.body.setX(400));
  await focus().toBe('key');
  await page.evaluate(() => void room.body.setX(398));
  await focus().toBe('lamp');
  await page.evaluate(() => void room.cart.setX(0));
  await focus().toBe('key');
  await page.evaluate(() => room.key.destroy());
  await focus().toBe(null);
});

test('the mouse picks through a camera that is offset, scrolled, zoomed and turned', async () => {
  const { page, focus } = await openRoom();
  await page.evaluate(() => {
    room.hand.setMode('mouse-cursor');
    room.scene.cameras.main
      .setViewport(200, 0, 600, 600)
      .setZoom(2)
      .setRotation(Math.PI / 2)
      .centerOn(400, 320);
  });
  // The view's centre is at (500, 300). A quarter turn takes the world's (100, −20) to (20, 100), and the zoom doubles it.
  await page.mouse.move(540, 500);
  await focus().toBe('key');
  await page.mouse.move(460, 500);
  await focus().toBe(null);
  await page.mouse.move(540, 100);
  await focus().toBe('lamp');
  await page.mouse.move(100, 100);
  await focus().toBe(null);
});

test('a picked-up object stays gone when the scene restarts, and stopping it unregisters all', async () => {
  const { page, focus } = await openRoom();
  await page.evaluate(() => {
    room.hand.request({ targetId: 'key' });
    room.scene.scene.restart();
    window.room = undefined;
  });
  await expect
    .poll(() => page.evaluate(() => window.room && [room.key.visible, room.lamp.visible]))
    .toEqual([false, true]);
  await focus().toBe('lamp');
  await page.evaluate(() => void room.scene.scene.stop());
  await expect.poll(() => page.evaluate(() => room.world.getSnapshot().targetCount)).toBe(0);
});
