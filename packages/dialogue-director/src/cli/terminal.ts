/** The exit codes: all is well, the story has faults, the command could not be carried out, and Ctrl+C. */
export const EXIT = { fine: 0, faults: 1, misuse: 2, interrupted: 130 } as const;

/** A writer's text without control characters, which a terminal would obey. */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/** A number with its noun: "1 line", "2,000 lines". */
export function count(number: number, noun: string): string {
  return `${`${number}`.replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${number === 1 ? '' : 's'}`;
}

/** Writes a line of a command's result. */
export function say(text = ''): void {
  process.stdout.write(`${text}\n`);
}

/** Writes a line that is no part of the result, and so stays out of a pipe. */
export function remark(text = ''): void {
  process.stderr.write(`${text}\n`);
}
