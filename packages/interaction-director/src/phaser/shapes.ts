// The parts of Phaser that the adapter uses. They are spelled out so that neither it nor its types are imported.

/** A `Vector2` or an input `Pointer`. */
export interface PhaserPoint {
  readonly x: number;
  readonly y: number;
}

/** A `Rectangle`. */
export interface PhaserRectangle extends PhaserPoint {
  readonly width: number;
  readonly height: number;
}

/** An `EventEmitter`. */
export interface PhaserEmitter {
  on(event: string, listener: () => void): unknown;
  off(event: string, listener: () => void): unknown;
}

/** A `GameObject` that has a position. */
export interface PhaserObject extends PhaserPoint, PhaserEmitter {
  visible?: boolean;
  getBounds?(out?: PhaserRectangle): PhaserRectangle;
}

/** A 2D `Camera`. Its rectangle is its viewport on the canvas. */
export interface PhaserCamera extends PhaserRectangle {
  getWorldPoint(x: number, y: number, out?: PhaserPoint): PhaserPoint;
}

/** A `Scene`. */
export interface PhaserScene {
  readonly events: PhaserEmitter;
  readonly cameras: { readonly main: PhaserCamera };
}
