import type { CheckOutcome, ProbabilityDirector, RollReport } from '@directors/probability-director';
import type { UIDirector, View } from '@directors/ui-director';
import { callable, checkOptions } from '../adapter-options';
import { type Adapter, definePlugin } from '../plugin/define';
import { present } from '../present/present';
import { checkView, probabilitySurfaces, ROLL_ID, rollView } from './view';

/** The Directors that `probabilityUI` joins. */
export interface ProbabilityUIDirectors {
  readonly ui: UIDirector;
  readonly probability: ProbabilityDirector;
}

/** What `probabilityUI` takes. */
export interface ProbabilityUIOptions {
  /** Says whether a player sees a check. By default its actor does, and nobody else. */
  readonly showCheck?: (outcome: CheckOutcome, player: string) => boolean;
  /** Says whether a player sees a plain roll, which has no actor. By default nobody does. */
  readonly showRoll?: (roll: RollReport, player: string) => boolean;
}

/** A player who rolls faster than results are shown would otherwise watch ever older ones. */
const MOST_WAITING = 3;

/** Shows the dice, modifiers and outcome of what has been rolled, one result at a time. It never rolls. */
export function probabilityUI(options: ProbabilityUIOptions = {}): Adapter<ProbabilityUIDirectors> {
  checkOptions('probabilityUI', options, { showCheck: callable(), showRoll: callable() });
  const { showCheck = ({ actor }, player) => actor === player, showRoll } = options;
  return definePlugin<ProbabilityUIDirectors>({
    name: 'probability-ui',
    requires: ['ui', 'probability'],
    scope: 'player',
    surfaces: probabilitySurfaces,
    connect({ probability, screen, player }, { defer, guard, report }) {
      /** The first is on screen. */
      const queue: View[] = [];
      const { refresh } = defer(
        present(screen, {
          id: ROLL_ID,
          type: 'roll',
          view: () => queue[0],
          onRemoved: (cause) => queue.splice(0, cause === 'reset' ? queue.length : 1),
          onError: report,
        }),
      );
      const enqueue = (view: View): void => {
        if (queue.push(view) > 1 + MOST_WAITING) queue.splice(1, 1);
        refresh();
      };
      const onCheck = guard((outcome: CheckOutcome) => showCheck(outcome, player) && enqueue(checkView(outcome)));
      const onRoll = guard((roll: RollReport) => showRoll?.(roll, player) && enqueue(rollView(roll)));
      const onLoad = (): void => {
        queue.length = 0;
        refresh();
      };
      defer(probability.on('checkResolved', onCheck));
      defer(probability.on('loaded', onLoad));
      if (showRoll) defer(probability.on('rolled', onRoll));
    },
  });
}
