import type { Suite } from '../measure.ts';
import { raceGeometry, raceGrid } from '../ui/focus-races.ts';
import { createBag, timeAction, timeLabels, timeViewAndRead } from '../ui/frames.ts';
import { createMenu, raceViews } from '../ui/view-races.ts';

const suite: Suite = async function* () {
  yield await raceGrid(1000, 10);
  yield await raceViews('Replace a view of 3 entries and notify', (variant) => createMenu(3, variant), 2);
  yield await raceViews('Replace a view of one text and notify', (variant) => ({ text: `${variant} coins` }), 2);
  yield await raceGeometry(1000, 30);
  for (const count of [100, 10_000]) {
    yield await raceGrid(count);
    yield await raceGeometry(count);
  }
  for (const count of [3, 10_000]) {
    yield await timeViewAndRead(
      `Replace and read a view of ${count.toLocaleString('en')} entries`,
      createMenu(count, 0),
    );
  }
  yield await timeViewAndRead('Replace and read a bag of 100 slots with tooltips and menus', createBag(100));
  yield await timeAction(createMenu(3, 0));
  for (const count of [500, 5000]) yield await timeLabels(count);
};

export default suite;
