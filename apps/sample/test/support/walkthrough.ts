import { expect } from 'vitest';
import type { Driver, Look } from './driver';

/** From the kitchen's entrance to a primed wick and a crowbar in the bag. */
export async function makeWick(you: Driver, look?: Look) {
  await you.use('key', 'Pick Up');
  await you.use('chest', 'Open');
  await you.surface('chest').waitFor();
  await look?.('chest');
  await you.pick('chest', 'Take all');
  await you.entry('bag', 'Crowbar').waitFor();
  await you.close('chest');
  await you.use('pike', 'Trade');
  await you.pick('vendor', 'Clean oil');
  await you.entry('bag', 'Clean oil').waitFor();
  await look?.('vendor');
  await you.close('vendor');
  await you.use('bench', 'Make something');
  await you.surface('crafting').waitFor();
  await look?.('crafting');
  await you.pick('crafting', 'Primed wick');
  await you.entry('bag', 'Primed wick').waitFor();
  await you.close('crafting');
}

/** Opens the door with the crowbar, whatever the dice say, and climbs. */
export async function climb(you: Driver) {
  await you.equip('Crowbar');
  await you.use('door', 'Try the door');
  await you.say('Force it');
  if (await you.surface('dialogue').isVisible()) await you.say('Lever the pins');
  await you.use('stairs', 'Climb');
}

/** From the top of the stairs to a burning lamp. Elias owns up, since the painting has been seen. */
export async function lightLamp(you: Driver, look?: Look) {
  await you.use('elias', 'Talk');
  await look?.('dark');
  await you.say('the light is out', 'I saw your painting', 'Stay where you are');
  await you.use('lever', 'Pull');
  await you.use('lens', 'Fit the wick');
  await you.use('crank', 'Wind', { hold: true });
  await you.say();
}

/** The shortest way from the kitchen's entrance to an ending, with any seed. */
export async function finish(you: Driver, look?: Look) {
  await you.use('painting', 'Inspect');
  await you.pick('modal', 'Close');
  await makeWick(you, look);
  await climb(you);
  await lightLamp(you, look);
  await you.walkTo('nan-aloft');
  await look?.('lit');
  await you.use('nan-aloft', 'Talk');
  await you.say('the storm did it');
  await expect.poll(() => you.surface('ending').textContent()).toContain('All Well');
  await look?.('ending');
}
