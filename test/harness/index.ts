export * from './chat';
export * from './chromium';
export * from './claude';
export * from './firefox/firefox';
export type { Screen } from './screen';
export { fixture } from './fixtures';
export { until } from './until';
export { View } from './view';
export type { Handler } from './web';
