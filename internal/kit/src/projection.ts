/** A place in the world. A 2D game leaves `z` out. */
export type Point = { readonly x: number; readonly y: number; readonly z?: number };

/** A camera's projection matrix times its view matrix: 16 numbers, column-major. */
export type ViewProjection = ArrayLike<number>;

/** Normalised device coordinates: −1 to 1 across the viewport, y up. The point is behind the camera unless `w > 0`. */
export interface Projected {
  x: number;
  y: number;
  z: number;
  w: number;
}

/** Projects a world point into `out`, so that a frame allocates nothing. */
export function project(matrix: ViewProjection, x: number, y: number, z: number, out: Projected): Projected {
  const w = transformRow(matrix, 3, x, y, z);
  out.x = transformRow(matrix, 0, x, y, z) / w;
  out.y = transformRow(matrix, 1, x, y, z) / w;
  out.z = transformRow(matrix, 2, x, y, z) / w;
  out.w = w;
  return out;
}

function transformRow(m: ViewProjection, row: number, x: number, y: number, z: number): number {
  return (m[row] as number) * x + (m[row + 4] as number) * y + (m[row + 8] as number) * z + (m[row + 12] as number);
}
