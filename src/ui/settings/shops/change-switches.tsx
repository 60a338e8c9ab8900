import type { JSX } from 'preact';
import {
  type ChangeId,
  changeLabel,
  SHOP_CHANGES,
  type ShopId,
  shopChanges,
  withChange,
} from '../../../store/settings/shops';
import { Switch } from '../../components/field';
import { stateProps } from '../../components/setting-controls';
import { useSetting } from '../../use-setting';
import { GUIDES } from './guides';

const HINTS: Record<ChangeId, string> = {
  cancel: 'Before anything has shipped. It refunds too, if refunds are allowed.',
  address: 'Before anything has shipped.',
  items: 'At the shop’s own prices, with or without restocking. Refunds must be allowed.',
  return: 'For items that have shipped. No money moves.',
  note: 'The customer is not emailed.',
  tracking: 'The customer is not emailed.',
};

export function ChangeSwitches({ shop }: { shop: ShopId }): JSX.Element {
  const changes = useSetting(shopChanges);
  return (
    <>
      {SHOP_CHANGES[shop].map((change) => (
        <Switch
          key={change}
          label={changeLabel(shop, change)}
          {...stateProps(changes, GUIDES[shop].changeHints[change] ?? HINTS[change])}
          checked={changes.value[shop]?.includes(change) ?? false}
          onChange={(isOn) => changes.set(withChange(changes.value, shop, change, isOn))}
        />
      ))}
    </>
  );
}
