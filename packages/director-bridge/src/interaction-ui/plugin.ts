import type { InteractionDirector } from '@directors/interaction-director';
import { parseOrThrow } from '@directors/kit';
import type { Screen, ScreenPoint, UIDirector } from '@directors/ui-director';
import * as z from 'zod/mini';
import { type Adapter, definePlugin } from '../plugin/define';
import { type InteractionUIOptions, PRESENTATIONS, SURFACES } from './options';
import { Prompts } from './prompts';

/** What `interactionUI` joins. */
export interface InteractionUIDirectors {
  readonly ui: UIDirector;
  readonly interaction: InteractionDirector;
}

const callback = z.custom((value) => typeof value === 'function', 'expected a function');
const optionsSchema = z.partial(
  z.strictObject({
    style: z.union([z.enum(['prompt', 'list', 'panel']), callback], 'expected "prompt", "list", "panel" or a function'),
    menu: z.enum(['context-menu', 'radial']),
    feedback: callback,
    shareCamera: z.boolean(),
  }),
);

const connected = new WeakMap<Screen, Prompts>();

/** Opens the menu of all that a player can do with their focus, at a point or else at the target. Says whether it did. */
export function openInteractionMenu(screen: Screen, at?: ScreenPoint): boolean {
  return connected.get(screen)?.openMenu(at) ?? false;
}

/** Shows each player's focus, sends their choices back through validation, and tells them of refusals. */
export function interactionUI(options: InteractionUIOptions = {}): Adapter<InteractionUIDirectors> {
  parseOrThrow(optionsSchema, options, 'interactionUI', 'invalid-argument');
  return definePlugin<InteractionUIDirectors>({
    name: 'interaction-ui',
    requires: ['ui', 'interaction'],
    scope: 'player',
    surfaces: SURFACES,
    connect({ interaction, player, screen, hand }, link): void {
      const { defer, guard } = link;
      const prompts = new Prompts(screen, hand, options, link);
      const clearFeedback = defer(() => screen.remove(PRESENTATIONS.feedback));
      const whenTheirs = <Event extends { readonly player: string }>(listener: (event: Event) => unknown) =>
        guard((event: Event) => event.player === player && !screen.disposed && listener(event));

      connected.set(screen, prompts);
      defer(() => connected.delete(screen));
      defer(screen.subscribe(guard(() => prompts.followInput())));
      defer(
        interaction.on(
          'focusChanged',
          whenTheirs(() => prompts.refresh()),
        ),
      );
      defer(
        interaction.on(
          'holdStarted',
          whenTheirs(() => prompts.writeGauges()),
        ),
      );
      defer(
        interaction.on(
          'holdCancelled',
          whenTheirs(() => prompts.writeGauges()),
        ),
      );
      defer(
        interaction.on(
          'refused',
          whenTheirs((refusal) => prompts.hearRefusal(refusal)),
        ),
      );
      defer(interaction.on('interacted', whenTheirs(clearFeedback)));
      defer(
        interaction.on(
          'loaded',
          guard(() => {
            clearFeedback();
            prompts.closeMenu();
          }),
        ),
      );
      link.onUpdate(() => prompts.writeGauges());
      prompts.followInput();
      prompts.refresh();
    },
  });
}
