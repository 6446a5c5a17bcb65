import type { SourceKind } from '../../kinds';
import type { SourceInfo } from '../../sources';
import type { Context } from '../context';
import { dialogueTab } from './dialogue';
import { genericTab } from './generic';
import { interactionTab } from './interaction';
import { inventoryTab } from './inventory';
import { probabilityTab } from './probability';
import { signalsTab } from './signals';
import { uiTab } from './ui';
import { wiringTab } from './wiring';

interface Tab {
  /** Without one, the tab has its source's name. */
  readonly title?: string;
  /** Draws cards. Each takes the snapshot of its own kind. */
  readonly draw: (context: Context, snapshot: never, source: string) => unknown;
}

/** The tab of each kind, in the order of the strip. */
export const TABS: Readonly<Record<SourceKind, Tab>> = {
  ui: { title: 'UI', draw: uiTab },
  interaction: { title: 'Interaction', draw: interactionTab },
  dialogue: { title: 'Dialogue', draw: dialogueTab },
  inventory: { title: 'Inventory', draw: inventoryTab },
  probability: { title: 'Probability', draw: probabilityTab },
  signals: { title: 'Signals', draw: signalsTab },
  custom: { draw: genericTab },
  game: { title: 'Wiring', draw: wiringTab },
};

/** The title of each source's tab. Two of a kind are told apart by their names. */
export function listTabs(sources: readonly SourceInfo[]): (SourceInfo & { readonly title: string })[] {
  return Object.entries(TABS).flatMap(([kind, { title }]) => {
    const alike = sources.filter((source) => source.kind === kind);
    return alike.map((source) => ({ ...source, title: (alike.length === 1 && title) || source.name }));
  });
}
