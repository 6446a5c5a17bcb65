import type { Hand, InteractionDirector, InteractionEvents } from '@directors/interaction-director';
import type { Unsubscribe } from '@directors/kit';
import type { Screen, ScreenPoint, UIDirector } from '@directors/ui-director';
import * as z from 'zod/mini';
import { callable, checkOptions } from '../adapter-options';
import { type Adapter, definePlugin } from '../plugin/define';
import type { Link } from '../plugin/lifetime';
import { type InteractionUIOptions, PRESENTATIONS, SURFACES } from './options';
import { Prompts } from './prompts';

/** What `interactionUI` joins. */
export interface InteractionUIDirectors {
  readonly ui: UIDirector;
  readonly interaction: InteractionDirector;
}

const connected = new WeakMap<Screen, Prompts>();

/** Opens the menu of all that a player can do with their focus, at a point or else at the target. Says whether it did. */
export function openInteractionMenu(screen: Screen, at?: ScreenPoint): boolean {
  return connected.get(screen)?.openMenu(at) ?? false;
}

/** Shows each player's focus, sends their choices back through validation, and tells them of refusals. */
export function interactionUI(options: InteractionUIOptions = {}): Adapter<InteractionUIDirectors> {
  checkOptions('interactionUI', options, {
    style: z.union(
      [z.enum(['prompt', 'list', 'panel']), callable()],
      'expected "prompt", "list", "panel" or a function',
    ),
    menu: z.enum(['context-menu', 'radial']),
    feedback: callable(),
    shareCamera: z.boolean(),
  });
  return definePlugin<InteractionUIDirectors>({
    name: 'interaction-ui',
    requires: ['ui', 'interaction'],
    scope: 'player',
    surfaces: SURFACES,
    connect({ interaction, screen, hand }, link): void {
      const { defer, guard } = link;
      const prompts = new Prompts(screen, hand, options, link);
      connected.set(screen, prompts);
      defer(() => connected.delete(screen));
      defer(screen.subscribe(guard(() => prompts.followInput())));
      followEvents(screen, hand, prompts, link);

      // The snapshot changes with anything that has moved near a player, so a still frame has nothing to copy.
      let moved = true;
      const noteMove = (): void => {
        moved = true;
      };
      const followFrame = (): void => {
        if (moved || hand.hold) prompts.writeGauges();
        moved = false;
      };
      defer(interaction.subscribe(noteMove));
      defer(interaction.afterUpdate(followFrame));
      if (options.shareCamera !== false) defer(shareCamera(screen, hand));
      prompts.followInput();
      prompts.refresh();
    },
  });
}

function followEvents(screen: Screen, hand: Hand, prompts: Prompts, { defer, guard }: Link): void {
  const clearFeedback = defer(() => screen.remove(PRESENTATIONS.feedback));
  const onTheirs = <Name extends Exclude<keyof InteractionEvents, 'loaded' | 'targetChanged'>>(
    name: Name,
    listener: (event: InteractionEvents[Name]) => unknown,
  ): void => {
    const hear = guard(
      (event: InteractionEvents[Name]) => event.player === hand.player && !screen.disposed && listener(event),
    );
    defer(hand.director.on(name, hear));
  };
  onTheirs('focusChanged', () => prompts.refresh());
  for (const name of ['holdStarted', 'holdCompleted', 'holdCancelled'] as const)
    onTheirs(name, () => prompts.writeGauges());
  onTheirs('refused', (refusal) => prompts.hearRefusal(refusal));
  onTheirs('interacted', ({ targetId }) => {
    clearFeedback();
    // A slot's button works while the menu is open, and is a choice from it.
    if (targetId === hand.focus?.targetId) prompts.closeMenu();
  });
  const startAfresh = guard(() => {
    clearFeedback();
    prompts.closeMenu();
  });
  defer(hand.director.on('loaded', startAfresh));
}

/** Gives the screen the hand's camera after each frame. While the hand has none, the screen keeps its own. */
function shareCamera(screen: Screen, hand: Hand): Unsubscribe {
  let shared = false;
  return hand.director.afterUpdate(() => {
    const { camera } = hand;
    if ((camera || shared) && !screen.disposed) screen.setCamera(camera);
    shared = camera !== null;
  });
}
