export * from './chat';
export * from './chromium';
export * from './claude';
export * from './firefox/firefox';
export { fixture } from './fixtures';
export type { Screen } from './screen';
export { until } from './until';
export { View } from './view';
export type { Handler } from './web';
