export type { ErrorHandler, Unsubscribe } from '@directors/kit';
export type {
  PresentedAction,
  PresentedAnchor,
  Presenter,
  PresentingScreen,
  PresentOptions,
  Source,
  ViewOf,
} from './contract';
export { present } from './present';
