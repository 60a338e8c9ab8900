import '@shopify/polaris/build/esm/styles.css';
import { AppProvider, Frame, Navigation, TopBar } from '@shopify/polaris';
import en from '@shopify/polaris/locales/en.json';
import { ChartVerticalIcon, DiscountIcon, HomeIcon, OrderIcon, PersonIcon, ProductIcon } from '@shopify/polaris-icons';
import { createRoot } from 'react-dom/client';

export const noop = () => {};

const items = [
  { label: 'Home', icon: HomeIcon },
  { label: 'Orders', icon: OrderIcon, badge: '15', selected: true },
  { label: 'Products', icon: ProductIcon },
  { label: 'Customers', icon: PersonIcon },
  { label: 'Analytics', icon: ChartVerticalIcon },
  { label: 'Discounts', icon: DiscountIcon },
].map((item) => ({ ...item, url: `#${item.label}` }));

export function mount(page) {
  const topBar = (
    <TopBar
      searchField={<TopBar.SearchField placeholder="Search" value="" onChange={noop} />}
      userMenu={<TopBar.UserMenu name="Hearth & Larder" initials="HL" actions={[]} open={false} onToggle={noop} />}
    />
  );
  createRoot(document.getElementById('root')).render(
    <AppProvider i18n={en}>
      <Frame
        topBar={topBar}
        navigation={
          <Navigation location="/">
            <Navigation.Section items={items} />
          </Navigation>
        }
      >
        {page}
      </Frame>
    </AppProvider>,
  );
}
