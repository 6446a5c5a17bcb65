import { composeDirectors } from '@directors/director-bridge/container';
import { createInteractionDirector } from '@directors/interaction-director';
import { createUIDirector } from '@directors/ui-director';

/** The two ways to connect plugins, behind one face, so that an adapter's tests run on both. */
export const WIRINGS = {
  composed(directors, plugins, onError) {
    const game = composeDirectors({ directors, plugins, onError });
    return { ...game, stop: game.dispose };
  },
  'with no container'(directors, plugins, onError) {
    const { ui, interaction } = directors;
    const stops = plugins.map((plugin) => plugin.connect({ ...directors, onError }));
    return {
      addPlayer: (player, settings) => ({
        screen: ui?.addPlayer(player),
        hand: interaction.addPlayer(player, settings),
      }),
      update(dtSeconds) {
        interaction.update(dtSeconds);
        ui?.update(dtSeconds);
      },
      stop() {
        for (const stop of stops) stop();
      },
    };
  },
};

/** A UI and an Interaction Director, with what goes wrong in either. */
export function createStage(surfaces = {}) {
  const errors = [];
  const onError = (error) => errors.push(error);
  const ui = createUIDirector({ surfaces: { pause: { layer: 'modal', inputMode: 'ui-only' }, ...surfaces }, onError });
  return { ui, interaction: createInteractionDirector({ onError }), errors, onError };
}

/** The code of what a call throws. */
export function codeOf(call) {
  try {
    call();
  } catch (error) {
    return error.code;
  }
  return undefined;
}
