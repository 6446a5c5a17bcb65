import type { ProgramNode } from '../../program';
import { hidesLines, openStory, type StoryOptions, showErrors } from '../open';
import { deliver, type OutputOptions } from '../output';
import { type Link, StoryMap } from '../story-map';
import { EXIT } from '../terminal';

/** A label in quotes. What Mermaid or HTML would read as its own is written as a character's number. */
function label(text: string): string {
  return `"${text.replace(/[^\p{L}\p{M}\p{N} _.,!?'-]/gu, (character) => `#${character.codePointAt(0)};`)}"`;
}

/** The text of the innermost choice that a link is taken under. */
function choiceOver({ code }: ProgramNode, { instruction }: Link): string | undefined {
  const index = code.indexOf(instruction);
  return code.findLast(({ op, to = 0 }, at) => op === 'option' && at < index && index < to)?.text;
}

function arrow(from: ProgramNode, link: Link): string {
  const choice = choiceOver(from, link);
  const { op } = link.instruction;
  const shape = link.computed || op === 'member' ? '-.->' : op === 'detour' ? '<-->' : '-->';
  return choice ? `${shape}|${label(choice)}|` : shape;
}

/** Nodes get numbers for ids, since a title such as `end` is one of Mermaid's own words. */
function chart(map: StoryMap): string {
  const entries = new Set(map.entries().nodes);
  const ids = new Map<string, string>();
  const lines = new Set(['flowchart TD']);
  const idOf = (name: string): string => {
    const id = ids.get(name) ?? `n${ids.size}`;
    const node = map.nodes.get(name);
    const text = label(node ? name : `${name} - missing`);
    ids.set(name, id);
    lines.add(`  ${id}${node && entries.has(node) ? `([${text}])` : `[${text}]`}`);
    return id;
  };
  for (const name of map.nodes.keys()) idOf(name);
  for (const [from, links] of map.links) {
    for (const link of links) lines.add(`  ${idOf(from.name)} ${arrow(from, link)} ${idOf(link.to)}`);
  }
  return [...lines].join('\n');
}

/** Writes the nodes and their links as a Mermaid flowchart. */
export async function run(paths: readonly string[], options: StoryOptions & OutputOptions): Promise<number> {
  const story = await openStory(paths, options);
  if (showErrors(story, hidesLines)) return EXIT.faults;
  await deliver(chart(new StoryMap(story.program)), options);
  return EXIT.fine;
}
