'use client';

import { useState } from 'react';
import { PRODUCTS, type Product, usualAddresses } from '../../../classroom/lti/platforms/products.ts';
import type { ToolAddresses } from '../../../classroom/lti/platforms/tool.ts';
import { ApiButton, ApiForm } from '../../kit/api-form.tsx';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Field, Select, SelectOptions } from '../../kit/field.tsx';
import { LinkBox } from '../../kit/link-box.tsx';
import { Muted, Row, Stack } from '../../kit/page.tsx';
import { Refresh } from '../../kit/refresh.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { GUIDES } from './guides.ts';
import { ADDRESSES, HINTS, LABELS, TextFields, TrustField } from './platform-fields.tsx';

const REFRESH_MS = 5000;

function ByHand({ tool, onDone }: { tool: ToolAddresses; onDone(): void }) {
  const [product, setProduct] = useState<Product>('moodle');
  const [typed, setTyped] = useState({ origins: '', clientId: '' });
  const { before, paste, after } = GUIDES[product];
  const site = typed.origins.trim().split(/[\s,]/)[0]?.replace(/\/+$/, '');
  const values = {
    name: product === 'other' ? '' : PRODUCTS[product],
    ...(site && usualAddresses(product, site, typed.clientId.trim())),
  };
  return (
    <ApiForm method="POST" path="administration/lms/platforms" label="Register" onDone={onDone}>
      <Select
        data-autofocus
        label={LABELS.product ?? ''}
        name="product"
        value={product}
        onChange={({ target }) => setProduct(target.value as Product)}
      >
        <SelectOptions texts={PRODUCTS} />
      </Select>
      <h3>1. In the LMS</h3>
      <p>{before}</p>
      {Object.entries(paste).map(([label, part]) => (
        <LinkBox key={label} label={label} link={tool[part]} />
      ))}
      <p>{after}</p>
      <h3>2. Here</h3>
      {(['origins', 'clientId'] as const).map((name) => (
        <Field
          key={name}
          label={LABELS[name] ?? name}
          hint={HINTS[name]}
          name={name}
          value={typed[name]}
          onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
          required
        />
      ))}
      <TextFields names={['deployments', 'name']} values={values} />
      {product !== 'other' && (
        <Muted>The rest is filled in with the usual values. Compare them with those that the LMS shows.</Muted>
      )}
      <TextFields names={['issuer', ...ADDRESSES]} values={values} />
      <TrustField />
    </ApiForm>
  );
}

export function Register({ tool }: { tool: ToolAddresses }) {
  const [link, setLink] = useState<string>();
  const [isByHand, setByHand] = useState(false);
  return (
    <Stack>
      <Row>
        <ApiButton
          variant="primary"
          method="POST"
          path="administration/lms/invitations"
          onDone={(reply: { link: string }) => setLink(reply.link)}
        >
          Make a registration link
        </ApiButton>
        <Button disabled={!useHydrated()} onClick={() => setByHand(true)}>
          Register by hand
        </Button>
      </Row>
      {link && (
        <>
          <Refresh everyMs={REFRESH_MS} />
          <LinkBox label="Registration link, good once and for a week" link={link} />
          <Muted>
            In Moodle, paste it under Site administration &gt; Plugins &gt; External tool &gt; Manage tools, and press
            Add LTI Advantage. In Canvas, add an LTI Registration under Developer Keys. In Brightspace, register a
            dynamic tool under Manage Extensibility.
          </Muted>
        </>
      )}
      <Dialog open={isByHand} onClose={() => setByHand(false)} title="Register an LMS by hand" shape="wide">
        <ByHand tool={tool} onDone={() => setByHand(false)} />
      </Dialog>
    </Stack>
  );
}
