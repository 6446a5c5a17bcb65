import type { Input } from './inputs';

/** Whose lettering a gamepad has. */
export type PadStyle = 'xbox' | 'playstation' | 'nintendo';

/** What to draw for an action on the device last used. */
export interface Glyph {
  /** Absent for an on-screen button. */
  readonly input?: Input;
  /** Short text, such as "E", "A" or "△". */
  readonly label: string;
  readonly style: 'keyboard' | 'touch' | PadStyle;
}

const STYLES: readonly PadStyle[] = ['xbox', 'playstation', 'nintendo'];

/** One label for all makers, or one for each of `STYLES`. */
const LABELS: Readonly<Record<string, string | readonly string[]>> = {
  PadSouth: ['A', '✕', 'B'],
  PadEast: ['B', '○', 'A'],
  PadWest: ['X', '□', 'Y'],
  PadNorth: ['Y', '△', 'X'],
  PadLeftBumper: ['LB', 'L1', 'L'],
  PadRightBumper: ['RB', 'R1', 'R'],
  PadLeftTrigger: ['LT', 'L2', 'ZL'],
  PadRightTrigger: ['RT', 'R2', 'ZR'],
  PadSelect: ['View', 'Share', '−'],
  PadStart: ['Menu', 'Options', '+'],
  PadLeftStickPress: ['LS', 'L3', 'LS'],
  PadRightStickPress: ['RS', 'R3', 'RS'],
  MouseLeft: 'LMB',
  MouseMiddle: 'MMB',
  MouseRight: 'RMB',
  MouseBack: 'Mouse 4',
  MouseForward: 'Mouse 5',
  Escape: 'Esc',
  ShiftTab: '⇧Tab',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

const ARROWS: Readonly<Record<string, string>> = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

/** Tells a pad's maker from its `Gamepad.id`, which holds the USB vendor. */
export function padStyleOf(id: string): PadStyle {
  if (/054c|playstation|dualshock|dualsense/i.test(id)) return 'playstation';
  return /057e|nintendo|joy-con/i.test(id) ? 'nintendo' : 'xbox';
}

/** The short name of an input. `layout` maps key codes to what is printed on the player's keys. */
export function labelOf(input: Input, style: PadStyle, layout: ReadonlyMap<string, string>): string {
  const known = layout.get(input)?.toUpperCase() ?? LABELS[input];
  if (known) return typeof known === 'string' ? known : (known[STYLES.indexOf(style)] as string);
  return input
    .replace(/^(Key|Digit)/, '')
    .replace(/^(Alt|Shift|Control|Meta)Left$/, '$1')
    .replace(/^(Alt|Shift|Control|Meta)Right$/, 'Right $1')
    .replace('Control', 'Ctrl')
    .replace('Numpad', 'Num ')
    .replace(/^Pad(L|R)[a-z]+Stick/, '$1S')
    .replace(/^(Arrow|Pad|Mouse)/, '')
    .replace(/(Up|Down|Left|Right)$/, (direction) => ARROWS[direction] as string);
}
