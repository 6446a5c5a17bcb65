export type { Refusal, Success } from '@directors/kit';
export { runTestPlan, type TestPlanResult } from './run';
