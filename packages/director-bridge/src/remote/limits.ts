/** The limits of multiplayer. */
export const LIMITS = {
  /** The length of one message from a client, in characters. */
  messageLength: 4096,
  /** How many messages a client may send each second, on average. */
  messagesPerSecond: 120,
  /** How many it may send at once. It is disconnected once as many again have been refused. */
  messageBurst: 240,
  /** How many messages a request for a full snapshot counts as. */
  snapshotCost: 30,
  /** How far from the origin a pose may be, along each axis. */
  coordinate: 1e9,
  /** How many different players one game remembers. */
  knownPlayers: 10_000,
  /** How many cues may wait for one player. */
  waitingCues: 256,
} as const;
