import { formatDate } from '@cairn/contracts';
import { Facts, useSettings } from '@cairn/ui';
import { Fragment, useState } from 'react';
import type { NewSheet } from './BucketForm';

declare const CAIRN_VERSION: string;

const PREFIX = 'AGE-SECRET-KEY-1';

/** The key has 58 characters after its prefix, so the last group has six. */
export const toGroups = (recoveryKey: string) => recoveryKey.slice(PREFIX.length).match(/.{6}$|.{4}/g) ?? [];

function Command({ children }: { children: string }) {
  return (
    <code className="recovery-command">
      {children.split(' ').map((word, index) => (
        <Fragment key={index}>
          <span>{word}</span>{' '}
        </Fragment>
      ))}
    </code>
  );
}

export function RecoverySheet({ sheet }: { sheet: NewSheet }) {
  const { recoveryKey, folder, endpoint, bucket, region, accessKeyId, secretAccessKey } = sheet;
  const [today] = useState(() => formatDate(new Date().toISOString()));
  return (
    <article className="card recovery-sheet">
      <h2>Website Recovery Sheet</h2>
      <p>
        <b>{useSettings().name}</b>, {location.host}. Sheet {folder}, from {today}.
      </p>
      <p>
        If the website’s server is lost, this brings it back. Whoever holds it can read all of the
        association’s records, so lock it away. Nobody can print it again. It is in use while the site’s
        Backups page names this sheet.
      </p>
      <h3>Recovery key</h3>
      {/* The gaps are not spaces, so that a copied key works as it is. */}
      <code className="recovery-key">
        {[PREFIX, ...toGroups(recoveryKey)].map((group, index) => (
          <span key={index}>{group}</span>
        ))}
      </code>
      <Facts
        of={{
          'Access key ID': <code className="access-key">{accessKeyId}</code>,
          'Secret access key': <code className="access-key">{secretAccessKey}</code>,
        }}
      />
      <p>If that access key has been replaced, any current one for the bucket will do.</p>
      <h3>To bring the site back</h3>
      <ol>
        <li>
          Get Cairn, the website’s program, in version {CAIRN_VERSION} or later, on a server with Node 22.12
          or later. In its folder, run these. Its file docs/operations.md explains every step.
          <Command>npm pack</Command>
          <Command>sudo npm install -g ./cairn-*.tgz</Command>
        </li>
        <li>
          In an empty folder, as an ordinary user, run this, and type the three keys above when it asks:
          <Command>{`cairn restore ${endpoint}/${bucket} --region ${region}`}</Command>
        </li>
        <li>
          Do what it prints, run <code>cairn start</code>, and point the web address at the new server.
        </li>
        <li>
          Signing in needs HTTPS, so put a proxy such as Caddy in front of port 3000, and add{' '}
          <code>TRUST_PROXY=1</code> to the file .env. See “TLS” in docs/operations.md.
        </li>
        <li>
          Sign in as before. If nobody can, run <code>cairn user add EMAIL FIRST LAST</code>.
        </li>
        <li>In the admin area, turn Email, Backups and any text messages on again.</li>
      </ol>
      <h3>If that does not work</h3>
      <p>
        Sign in at the storage provider, download the newest file in the folder {folder}, and run{' '}
        <code>cairn restore FILE</code>. Without Cairn, put the recovery key in key.txt with no spaces, and
        the free tool age gives every record as a spreadsheet:{' '}
        <Command>age -d -i key.txt FILE | tar xz</Command>
      </p>
      <p className="recovery-blank">Where to get Cairn:</p>
      <p className="recovery-blank">Who can sign in at the storage provider:</p>
      <p className="recovery-blank">Who controls the web address:</p>
    </article>
  );
}
