import { Store } from 'lucide-preact';
import type { JSX } from 'preact';
import { SHOP_IDS } from '../../../store/settings/shops';
import type { Section } from '../section';
import { RefundCaps } from '../shops/refund-caps';
import { ShopGroup } from '../shops/shop-group';

function Content(): JSX.Element {
  return (
    <>
      {SHOP_IDS.map((shop) => (
        <ShopGroup key={shop} shop={shop} />
      ))}
      <RefundCaps />
    </>
  );
}

export default {
  title: 'Shops',
  summary: 'Look up orders, stock and subscriptions from any tab, and refund or change orders with your approval.',
  icon: Store,
  order: 40,
  Content,
} satisfies Section;
