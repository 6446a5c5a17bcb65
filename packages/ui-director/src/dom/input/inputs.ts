import * as z from 'zod/mini';

/** A kind of device. */
export type DeviceKind = 'keyboard' | 'mouse' | 'touch' | 'gamepad';

/** The devices that share one column of a rebinding screen. The mouse counts with the keyboard. */
export type InputFamily = 'keyboard' | 'gamepad';

/** The buttons of a standard gamepad, by index. Face buttons are named by place, since makers letter them differently. */
export const PAD_BUTTONS = [
  'PadSouth',
  'PadEast',
  'PadWest',
  'PadNorth',
  'PadLeftBumper',
  'PadRightBumper',
  'PadLeftTrigger',
  'PadRightTrigger',
  'PadSelect',
  'PadStart',
  'PadLeftStickPress',
  'PadRightStickPress',
  'PadUp',
  'PadDown',
  'PadLeft',
  'PadRight',
] as const;

/** Each stick as four inputs: left, right, up and down. */
export const PAD_STICKS = [
  ['PadLeftStickLeft', 'PadLeftStickRight', 'PadLeftStickUp', 'PadLeftStickDown'],
  ['PadRightStickLeft', 'PadRightStickRight', 'PadRightStickUp', 'PadRightStickDown'],
] as const;

/** The buttons of a mouse, by `MouseEvent.button`. */
export const MOUSE_BUTTONS = ['MouseLeft', 'MouseMiddle', 'MouseRight', 'MouseBack', 'MouseForward'] as const;

const WHEEL = ['MouseWheelUp', 'MouseWheelDown'] as const;

type NamedInput = (typeof PAD_BUTTONS | (typeof PAD_STICKS)[number] | typeof MOUSE_BUTTONS | typeof WHEEL)[number];

/** Something that can be pressed: a `KeyboardEvent.code` such as `KeyE`, `ShiftTab`, or a mouse or gamepad input. */
export type Input = NamedInput | (string & {});

/** Says whether a text can name an input. Browsers keep adding key codes, so those are checked by form alone. */
function isInput(name: string): boolean {
  if (!/^(Pad|Mouse)/.test(name)) return /^[A-Z][A-Za-z0-9]{1,31}$/.test(name);
  return [PAD_BUTTONS, PAD_STICKS, MOUSE_BUTTONS, WHEEL].flat(2).includes(name as NamedInput);
}

/** A schema for a list of inputs. */
export function inputsSchema(): z.ZodMiniType<Input[]> {
  const expected = 'expected a key code such as "KeyE", or an input such as "MouseLeft" or "PadSouth"';
  return z.array(z.string().check(z.refine(isInput, expected)));
}

/** The family that an input belongs to. */
export function familyOf(input: Input): InputFamily {
  return input.startsWith('Pad') ? 'gamepad' : 'keyboard';
}
