import {
  Badge,
  BlockStack,
  Button,
  Card,
  Divider,
  InlineGrid,
  InlineStack,
  Layout,
  Link,
  Page,
  Text,
  Thumbnail,
} from '@shopify/polaris';
import { ImageIcon } from '@shopify/polaris-icons';
import data from 'page-data';
import { readyWhen } from '../lib/page.js';
import { mount } from './polaris-frame.jsx';

const { order, previous } = data;

const Section = ({ title, children }) => (
  <Card>
    <BlockStack gap="200">
      <Text as="h2" variant="headingSm">
        {title}
      </Text>
      {children}
    </BlockStack>
  </Card>
);

const LineItem = ({ name, sku, price, quantity, total }) => (
  <InlineGrid columns="48px 1fr 110px 70px" gap="200" alignItems="center">
    <Thumbnail source={ImageIcon} size="small" alt="" />
    <BlockStack>
      <Link url="#product" removeUnderline>
        {name}
      </Link>
      <Text as="span" tone="subdued">
        SKU: {sku}
      </Text>
    </BlockStack>
    <Text as="span">
      {price} × {quantity}
    </Text>
    <Text as="span" alignment="end">
      {total}
    </Text>
  </InlineGrid>
);

mount(
  <Page
    title={order.id}
    subtitle={`${order.date} from Online Store`}
    titleMetadata={
      <InlineStack gap="100">
        <Badge progress="complete">{order.payment}</Badge>
        <Badge progress="complete">{order.status}</Badge>
      </InlineStack>
    }
    backAction={{ content: 'Orders', url: '#orders' }}
    secondaryActions={[{ content: 'Refund' }, { content: 'Return' }, { content: 'Edit' }]}
    pagination={{ hasPrevious: true, hasNext: true }}
  >
    <Layout>
      <Layout.Section>
        <BlockStack gap="400">
          <Section title="Shipment">
            <Text as="p" tone="subdued">
              UPS tracking
            </Text>
            <Text as="p">
              <Link url={`https://tracking.example.com/${order.tracking}`}>{order.tracking}</Link>
            </Text>
            <Divider />
            {order.lines.map((line) => (
              <LineItem key={line.sku} {...line} />
            ))}
          </Section>
          <Section title="Payment">
            {Object.entries(order.totals).map(([label, value]) => (
              <InlineStack key={label} align="space-between">
                <Text as="span" fontWeight={label === 'Total' ? 'bold' : 'regular'}>
                  {label}
                </Text>
                <Text as="span" numeric>
                  {value}
                </Text>
              </InlineStack>
            ))}
          </Section>
          <Section title="Timeline">
            <Text as="p">Shipping confirmation email was sent to {order.customer}.</Text>
            <Text as="p">A {order.totals.Total} USD payment was processed on a card ending in 4242.</Text>
            <InlineStack>
              <Button>Leave a comment</Button>
            </InlineStack>
          </Section>
        </BlockStack>
      </Layout.Section>
      <Layout.Section variant="oneThird">
        <BlockStack gap="400">
          <Section title="Notes">
            <Text as="p">Please leave the parcel at the side door.</Text>
          </Section>
          <Section title="Customer">
            <Link url="#customer">{order.customer}</Link>
            <Text as="h3" variant="headingSm">
              Contact information
            </Text>
            <Link url={`mailto:${order.email}`}>{order.email}</Link>
            <Text as="p">{order.phone}</Text>
            <Text as="h3" variant="headingSm">
              Shipping address
            </Text>
            <Text as="p">
              {[order.customer, ...order.address].map((line) => (
                <span key={line}>
                  {line}
                  <br />
                </span>
              ))}
            </Text>
          </Section>
          <Section title="Customer history">
            <Text as="p">
              Previous order <Link url="#previous">{previous.id}</Link> on {previous.date} for {previous.total}.{' '}
              {previous.status}.
            </Text>
          </Section>
        </BlockStack>
      </Layout.Section>
    </Layout>
  </Page>,
);
readyWhen('.Polaris-Thumbnail');
