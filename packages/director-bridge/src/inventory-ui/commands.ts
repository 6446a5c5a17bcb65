import type { DialogueCommand, Value } from '@directors/dialogue-director';
import type { UIDirector } from '@directors/ui-director';
import type { OpenResult } from './admission';
import { controlsByScreen, type InventoryPanels } from './controls';
import type { Visit } from './options';

type Opening = (panels: InventoryPanels, visit: Visit, word: string | undefined) => OpenResult;

/** `<<open_container id>>` and `<<open_crafting tag>>`. */
export function panelCommands(ui: UIDirector): Record<string, DialogueCommand> {
  return {
    open_container: untilClosed(ui, (panels, visit, container = '') => panels.openContainer({ ...visit, container })),
    open_crafting: untilClosed(ui, (panels, visit, tag) => panels.openCrafting({ ...visit, tag })),
  };
}

/** The conversation waits while the panel is open. The game can be saved meanwhile, and a load opens it again. */
function untilClosed(ui: UIDirector, open: Opening): DialogueCommand {
  return {
    onLoad: 'repeat',
    run({ player, signal }, word?: Value): unknown {
      const screen = ui.getPlayer(player);
      const panels = screen && controlsByScreen.get(screen);
      // A player who has no screen, as before rejoining after a load, could never close it.
      if (!panels) return undefined;
      let onClose = (): void => {};
      const closed = new Promise<void>((resolve) => {
        onClose = resolve;
      });
      const result = open(panels, { signal, onClose }, word?.toString());
      return result.ok ? closed : result;
    },
  };
}
