import { parseTemplate } from '../../markup/template';
import type { Report } from '../report';
import { findTag, type Name, type Text } from '../syntax';

/** A line that ends as a command does, or that reads as one which has lost its brackets. */
const BROKEN_COMMAND =
  /^<?[A-Za-z][^:<>]*[^\\<>]>>$|^<?(?:set|declare|if|elseif) +\$[A-Za-z_]|^<(?:jump|detour) \w+>$|^<(?:else|endif)>$/;

function checkMarkup({ at, template }: Text, report: Report): void {
  const open: string[] = [];
  let stray = false;
  for (const part of parseTemplate(template, () => (stray = true))) {
    if (typeof part !== 'object' || part.selfClosing || part.name === ':') continue;
    if (!part.name) open.length = 0;
    else if (part.closes && open.includes(part.name)) open.splice(open.lastIndexOf(part.name), 1);
    // One with a property is plainly markup. A bare `[Laughs]` may have been meant as text.
    else if (!part.closes && part.properties.size === 0) open.push(part.name);
  }
  if (stray)
    report.warn(at, 'reference/not-markup', 'These brackets are no markup, so they are shown. Write "\\[" for text.');
  if (open[0]) {
    const message = `[${open[0]}] is markup that is never closed, and is not shown. Close it, or write "\\[" for text.`;
    report.warn(at, 'reference/unclosed-markup', message);
  }
}

function checkShadow(text: Text, tag: Name, sources: ReadonlyMap<string, Text>, report: Report): void {
  const id = `line:${tag.name.slice('shadow:'.length)}`;
  const source = sources.get(id);
  if (findTag(text, 'line:')) {
    report.error(tag.at, 'reference/invalid-shadow', 'A shadow line has no #line: tag of its own.');
  } else if (!source) {
    report.error(tag.at, 'reference/unknown-line', `No line has the tag #${id}.`, report.nearest(id, sources.keys()));
  } else if (text.args.length > 0 || source.args.length > 0) {
    report.error(tag.at, 'reference/invalid-shadow', 'A shadow line and its source cannot hold expressions.');
  } else if (source.template !== text.template) {
    report.error(
      tag.at,
      'reference/invalid-shadow',
      `A shadow line must read as its source does: "${source.written}".`,
    );
  }
}

function checkTags(text: Text, isOption: boolean, sources: Map<string, Text>, report: Report): void {
  for (const tag of text.tags) {
    const [, kind, value] = /^(line|shadow|check):(.*)/.exec(tag.name) ?? [];
    if (!kind || (kind === 'check' && !isOption)) continue;
    const other = sources.get(tag.name)?.at;
    if (!value || findTag(text, `${kind}:`) !== tag) {
      report.error(
        tag.at,
        'reference/invalid-tag',
        `A line takes one #${kind}: tag, with an id right after the colon.`,
      );
    } else if (other) {
      report.error(tag.at, 'reference/duplicate-line', `#${tag.name} is used at ${other.file}:${other.line} too.`);
    } else if (kind === 'line') {
      sources.set(tag.name, text);
    }
  }
}

/** Checks the tags and markup of each line as it comes, and the shadow lines once all have. */
export class LineChecker {
  private readonly sources = new Map<string, Text>();
  private readonly shadows: [Text, Name][] = [];

  constructor(private readonly report: Report) {}

  check(text: Text, isOption: boolean): void {
    if (BROKEN_COMMAND.test(text.written)) {
      this.report.warn(text.at, 'reference/not-a-command', 'This is shown as text. A command needs "<<" and ">>".');
    }
    if (text.template.includes('[')) checkMarkup(text, this.report);
    if (text.tags.length === 0) return;
    checkTags(text, isOption, this.sources, this.report);
    const shadow = findTag(text, 'shadow:');
    if (shadow) this.shadows.push([text, shadow]);
  }

  finish(): void {
    for (const [text, tag] of this.shadows) checkShadow(text, tag, this.sources, this.report);
  }
}
