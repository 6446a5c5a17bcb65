import type { AcceptedAction, Screen } from '@directors/ui-director';
import type { Controls } from '@directors/ui-director/dom';

/** What an exhibit does while it is open. */
export interface Running {
  onAction?(action: AcceptedAction): void;
  onFrame?(seconds: number): void;
}

/** One page of the gallery. It is opened on an empty screen. */
export type Exhibit = (screen: Screen, controls: Controls) => Running;
