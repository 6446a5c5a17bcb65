import type { DialogueDirector } from '@directors/dialogue-director';
import type { InteractionDirector } from '@directors/interaction-director';
import type { InventoryDirector } from '@directors/inventory-director';
import { textSchema } from '@directors/kit';
import type { UIDirector } from '@directors/ui-director';
import * as z from 'zod/mini';
import { callable, checkOptions } from '../adapter-options';
import { belongingsShape } from '../belongings';
import { type Adapter, definePlugin } from '../plugin/define';
import { panelCommands } from './commands';
import { controlsByScreen, controlsOf } from './controls';
import type { InventoryUIOptions } from './options';
import { Panels } from './panels';
import { Sitting } from './sitting';
import { inventorySurfaces } from './surfaces';
import { toastReceipts } from './toasts';

/** The Directors that `inventoryUI` joins. */
export interface InventoryUIDirectors {
  readonly ui: UIDirector;
  readonly inventory: InventoryDirector;
}

/** Those that it makes use of where a game has them. */
interface Directors extends InventoryUIDirectors {
  readonly dialogue?: DialogueDirector;
  readonly interaction?: InteractionDirector;
}

const IDENTITY = { name: 'inventory-ui', requires: ['ui', 'inventory'] };

/** Gives each player a bag, equipment, chests, vendors and crafting. `inventoryPanels` opens them. */
export function inventoryUI(options: InventoryUIOptions = {}): Adapter<InventoryUIDirectors> {
  checkOptions('inventoryUI', options, {
    ...belongingsShape(),
    access: callable(),
    actions: z.record(
      z.string(),
      z.strictObject({ label: textSchema(), when: z.optional(callable()), run: callable() }),
    ),
    facts: callable(),
    ground: callable(),
    handCrafting: z.partial(z.strictObject({ title: textSchema(), tag: z.string(), containers: z.array(z.string()) })),
    launcher: z.boolean(),
    toasts: z.boolean(),
  });
  const players = forPlayers(options);
  // Scripts' commands belong to the game, and must be there before any player is.
  return definePlugin<Directors>({
    ...IDENTITY,
    scope: 'game',
    surfaces: inventorySurfaces,
    connect(directors, { defer, report }) {
      defer(players.connect({ ...directors, onError: report }));
      if (directors.dialogue) defer(directors.dialogue.extend({ commands: panelCommands(directors.ui) }));
    },
  });
}

function forPlayers(options: InventoryUIOptions): Adapter<Directors> {
  return definePlugin<Directors>({
    ...IDENTITY,
    scope: 'player',
    connect({ inventory, interaction, screen, player }, link) {
      const reaches = (target: string): boolean => interaction?.getPlayer(player)?.canReach(target) ?? false;
      const sitting = new Sitting(inventory, options, player, reaches, link);
      new Panels(sitting, screen, link);
      if (options.toasts !== false) link.defer(toastReceipts(sitting, screen));
      controlsByScreen.set(screen, controlsOf(sitting));
      link.defer(() => controlsByScreen.delete(screen));
    },
  });
}
