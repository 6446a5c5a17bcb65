import { race, type Suite } from '../measure.ts';
import { modifiedRoll, plainRoll, uncachedOdds } from '../probability/dice-races.ts';
import { featureRows } from '../probability/features.ts';

const suite: Suite = async function* () {
  yield await race(plainRoll('1d20+5', 2));
  yield await race(modifiedRoll('4d6kh3', 5));
  yield await race(uncachedOdds('100d6', 20));
  yield await race(plainRoll('10d20+5'));
  yield await race(modifiedRoll('40d6kh30'));
  yield await race(modifiedRoll('6d10!'));
  yield await race(uncachedOdds('10d6'));
  // At 1000d6 the peer gives a chance of 0 for the likeliest total, so there is nothing to compare.
  yield await race(uncachedOdds('300d6'));
  yield* featureRows();
};

export default suite;
