import type { BucketFields } from '@cairn/contracts';

interface Advice {
  /** The field to correct, if one is to blame. */
  field?: keyof BucketFields;
  text: string;
}

/** By the error's S3 name, system code or HTTP status. The first that matches counts. */
const ADVICE: [RegExp, Advice][] = [
  [
    /InvalidAccessKeyId|InvalidToken|\b401\b/,
    {
      field: 'accessKeyId',
      text: 'The provider does not know this access key. It may be mistyped, or have been deleted.',
    },
  ],
  [
    /SignatureDoesNotMatch/,
    { field: 'secretAccessKey', text: 'The secret access key does not go with this access key ID.' },
  ],
  [
    /NoSuchBucket|InvalidBucketName/,
    {
      field: 'bucket',
      text: 'The provider has no bucket of this name. Check its spelling, or make it there.',
    },
  ],
  [
    /AuthorizationHeaderMalformed|PermanentRedirect|InvalidRegion|\b30[17]\b/,
    {
      field: 'endpoint',
      text: 'The bucket is somewhere else. Copy the endpoint and region from its page at the provider.',
    },
  ],
  [/RequestTimeTooSkewed/, { text: 'The server’s clock is wrong. Ask whoever runs the site to set it.' }],
  [/Quota|StorageFull|\b507\b/, { text: 'The bucket is full. Raise its limit at the provider.' }],
  [
    /\b403\b/,
    {
      text: 'The provider refused. Check that the key may list, read, write and delete in this bucket, and that the account is paid up and under its limit.',
    },
  ],
  [
    /ENOTFOUND|EAI_AGAIN/,
    { field: 'endpoint', text: 'No server was found at the endpoint. Check its spelling.' },
  ],
  [
    /CERT|SELF_SIGNED|UNABLE_TO_VERIFY|EPROTO|ERR_SSL/,
    {
      field: 'endpoint',
      text: 'The endpoint did not prove who it is, so nothing was sent. Check its spelling and its certificate.',
    },
  ],
  [
    /ECONN|EPIPE|UNREACH|ETIMEDOUT|Timeout|Abort/,
    { text: 'The bucket did not answer. The provider may be down, or the endpoint may be wrong.' },
  ],
  [/SlowDown|\b(429|5\d\d)\b/, { text: 'The provider is having trouble. This usually passes.' }],
  [
    /\b(20\d|30\d|40[045])\b/,
    {
      field: 'endpoint',
      text: 'The endpoint answered, but not as a bucket does. Use the provider’s S3 endpoint, and not its website.',
    },
  ],
];

/** Says what went wrong to a volunteer. Undefined if the bucket is not to blame. */
export function explainBucketError(error: unknown) {
  const { name, code, $metadata } = error as Error & {
    code?: string;
    $metadata?: { httpStatusCode?: number };
  };
  const signs = [name, code, $metadata?.httpStatusCode].join(' ');
  return ADVICE.find(([pattern]) => pattern.test(signs))?.[1];
}
