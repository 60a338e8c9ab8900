// What never leaves a page. Only `isSensitiveField` needs a DOM, so the worker may use the rest.
export { publicTitle, publicUrl } from './sensitive/addresses';
export { isSensitiveField } from './sensitive/fields';
export { namesPaymentCard } from './sensitive/payment-cards';
export { hideSecrets } from './sensitive/printed';
