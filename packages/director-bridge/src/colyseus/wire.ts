/** The name under which the room is defined, unless both sides are given another. */
export const ROOM_TYPE = 'game';

/** The type of every Colyseus message. Its payload is the text of the `remote` protocol. */
export const MESSAGE_TYPE = 0;

/** The WebSocket code with which a room closes a connection on purpose. The reason goes with it. */
export const CLOSED_BY_HOST = 4100;

/** The limits of rooms. */
export const LIMITS = {
  /** The longest name of a room. */
  roomNameLength: 48,
  /** The longest name that a client may ask for. */
  playerNameLength: 32,
  /** The shortest key that stands as an identity by itself. */
  leastKeyLength: 32,
  /** The longest key. */
  keyLength: 4096,
  /** The largest body of a request to join, in bytes. */
  requestBytes: 16_384,
} as const;

/** Room names are also names of saves. */
export const ROOM_NAME = new RegExp(`^[\\w-]{1,${LIMITS.roomNameLength}}$`);
