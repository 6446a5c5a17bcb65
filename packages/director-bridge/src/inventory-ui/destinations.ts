import { type Json, refuse } from '@directors/kit';
import type { UIDirector } from '@directors/ui-director';
import type { OpenResult } from './admission';
import { type InventoryPanels, inventoryPanels } from './controls';
import type { ContainerVisit, WorkshopVisit } from './options';

// These restate the little that is needed of Interaction, so that a project without it still type-checks.

/** A validated interaction. */
export interface RoutedCommand {
  readonly player: string;
  readonly targetId: string;
  readonly interactionId: string;
  readonly data?: Json;
  readonly targetData?: Json;
}

/** A destination for `interactionRouting`. */
export interface PanelDestination {
  readonly director: 'ui';
  execute(command: RoutedCommand, ui: UIDirector): unknown;
}

type Resolvable<Value> = Value | ((command: RoutedCommand) => Value);

/** Opens a chest or a vendor until the player walks away. By default the container has the target's id. */
export function toContainer(
  container: Resolvable<string | ContainerVisit> = ({ targetId }) => targetId,
): PanelDestination {
  return toPanels((panels, command) => {
    const visit = typeof container === 'function' ? container(command) : container;
    return panels.openContainer({
      target: command.targetId,
      ...(typeof visit === 'string' ? { container: visit } : visit),
    });
  });
}

/** Opens a workshop's recipes until the player walks away. */
export function toCrafting(workshop: Resolvable<WorkshopVisit> = {}): PanelDestination {
  return toPanels((panels, command) =>
    panels.openCrafting({
      target: command.targetId,
      ...(typeof workshop === 'function' ? workshop(command) : workshop),
    }),
  );
}

function toPanels(open: (panels: InventoryPanels, command: RoutedCommand) => OpenResult): PanelDestination {
  return {
    director: 'ui',
    execute(command, ui): unknown {
      const screen = ui.getPlayer(command.player);
      return screen ? open(inventoryPanels(screen), command) : refuse('unknown-player');
    },
  };
}
