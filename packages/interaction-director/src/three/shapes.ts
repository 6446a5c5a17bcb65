import type { Vector } from '../vector';

// The parts of three.js that the adapter uses. They are spelled out so that neither it nor its types are imported.

/** A `Vector3`. */
export interface ThreeVector extends Vector {
  clone(): ThreeVector;
}

/** A `Matrix4`. */
export interface ThreeMatrix {
  readonly elements: ArrayLike<number>;
  clone(): ThreeMatrix;
  multiplyMatrices(a: ThreeMatrix, b: ThreeMatrix): ThreeMatrix;
}

/** A `Box3`. */
export interface ThreeBox {
  clone(): ThreeBox;
  copy(box: ThreeBox): ThreeBox;
  union(box: ThreeBox): ThreeBox;
  applyMatrix4(matrix: ThreeMatrix): ThreeBox;
  getCenter(out: ThreeVector): ThreeVector;
  getSize(out: ThreeVector): ThreeVector;
}

/** A geometry, or a mesh that is instanced or skinned and so keeps bounds of its own. */
export interface ThreeBounded {
  readonly boundingBox?: ThreeBox | null;
  computeBoundingBox?(): void;
}

/** An `Object3D`. */
export interface ThreeObject extends ThreeBounded {
  visible: boolean;
  readonly position: ThreeVector;
  readonly matrix: ThreeMatrix;
  readonly matrixWorld: ThreeMatrix;
  readonly children: readonly ThreeObject[];
  readonly geometry?: ThreeBounded;
  updateWorldMatrix(updateParents: boolean, updateChildren: boolean): void;
  getWorldPosition(out: ThreeVector): ThreeVector;
  getWorldDirection(out: ThreeVector): ThreeVector;
}

/** A `PerspectiveCamera` or an `OrthographicCamera`. */
export interface ThreeCamera extends ThreeObject {
  readonly projectionMatrix: ThreeMatrix;
  readonly matrixWorldInverse: ThreeMatrix;
}
