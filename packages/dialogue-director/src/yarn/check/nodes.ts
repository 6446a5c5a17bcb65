import { LIMITS } from '../../limits';
import type { Report } from '../report';
import { findHeader, type SourceNode } from '../syntax';

/** The nodes of each title: one, or the members of a node group. */
export type Titles = ReadonlyMap<string, readonly SourceNode[]>;

/** The headers that mean something to a director, with the values that do. */
const KNOWN_HEADERS = new Map([
  ['mode', ['headless']],
  ['tracking', ['always', 'never']],
]);

/** Whether the nodes of a title are a node group. */
export function isGroup(nodes: readonly SourceNode[]): boolean {
  return nodes.some((node) => findHeader(node, 'when'));
}

function checkGroup(title: string, members: readonly SourceNode[], report: Report): void {
  const subtitles = new Set<string>();
  for (const node of members) {
    if (!findHeader(node, 'when')) {
      report.error(
        node.at,
        'reference/missing-when',
        `Every node of the group ${title} needs a "when:", if only "when: always".`,
      );
    }
    if (node.guards.length > LIMITS.nesting) {
      report.error(node.at, 'syntax/too-deep', `A node may have ${LIMITS.nesting} "when:" headers.`);
    }
    const subtitle = findHeader(node, 'subtitle');
    if (!subtitle?.value) continue;
    if (subtitles.has(subtitle.value)) {
      report.error(subtitle.at, 'reference/duplicate-subtitle', `Another node of ${title} has this subtitle.`);
    }
    subtitles.add(subtitle.value);
  }
}

function checkHeaders({ headers }: SourceNode, report: Report): void {
  for (const { at, name, value } of headers) {
    const known = KNOWN_HEADERS.get(name);
    const near = known && !known.includes(value) && report.nearest(value, known);
    if (near) report.warn(at, 'reference/unknown-header-value', `"${name}: ${value}" does nothing.`, near);
  }
}

/** Gathers the nodes by title, and reports those that clash. */
export function groupByTitle(nodes: readonly SourceNode[], report: Report): Titles {
  const titles = new Map<string, SourceNode[]>();
  for (const node of nodes) {
    if (!titles.get(node.title)?.push(node)) titles.set(node.title, [node]);
    checkHeaders(node, report);
  }
  for (const [title, members] of titles) {
    if (isGroup(members)) {
      checkGroup(title, members, report);
      continue;
    }
    const { file, line } = (members[0] as SourceNode).at;
    for (const { at } of members.slice(1)) {
      report.error(
        at,
        'reference/duplicate-node',
        `${title} is the title at ${file}:${line} too. Rename one, or give each a "when:".`,
      );
    }
  }
  return titles;
}
