// What never leaves a page. Only `isSensitiveField` needs a DOM, so the worker may use the rest.
export { publicTitle, publicUrl } from './sensitive/addresses';
export { namesCard } from './sensitive/cards';
export { isSensitiveField } from './sensitive/fields';
export { hideSecrets } from './sensitive/printed';
