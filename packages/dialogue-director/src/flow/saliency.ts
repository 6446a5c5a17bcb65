import type { Asker } from '../conversation';
import { fault } from '../fault';
import { tally } from '../ledger';
import { LIMITS } from '../limits';
import { itemsOf, type Step } from '../script';
import { draw } from './draw';
import { spend } from './evaluate';
import { obstacle } from './guard';

function eligible(asker: Asker, group: Step): Step[] {
  const items = itemsOf(group);
  asker.spent += items.length;
  return items.filter((item) => !obstacle(asker, item));
}

function highest(items: Step[], rank: (item: Step) => number): Step[] {
  const top = items.reduce((most, item) => Math.max(most, rank(item)), -Infinity);
  return items.filter((item) => rank(item) === top);
}

/** Picks the item of a line group or node group that runs now, if any can. */
export function pickItem(asker: Asker, group: Step): Step | undefined {
  const strategy = asker.stage.saliency ?? asker.stage.defaultSaliency;
  const rotates = strategy.endsWith('least-recent');
  const { picks } = asker.ledgerFor(group.node.title);
  let items = eligible(asker, group);
  if (rotates) items = highest(items, (item) => -(picks.get(item.id) ?? 0));
  if (strategy !== 'first') items = highest(items, (item) => item.score);
  const item = items[items.length > 1 && strategy.startsWith('random') ? Math.floor(draw(asker) * items.length) : 0];
  if (item && rotates) tally(picks, item.id);
  return item;
}

/** Whether a node exists and, if it is a node group, has a member whose conditions hold. */
export function hasContent(asker: Asker, name: string): boolean {
  const first = asker.stage.script.nodes.get(name)?.steps[0];
  spend(asker, name);
  const isGroup = first?.op === 'group' && first.next.next?.op === 'member';
  if (!isGroup) return Boolean(first);
  if (++asker.asking > LIMITS.nesting) fault('step-budget-exceeded', `The conditions of ${name} ask about themselves.`);
  const found = eligible(asker, first).length > 0;
  asker.asking--;
  return found;
}
