import { bucketTest, type BucketFields, type NewRecoveryKey, type OffsiteStatus } from '@cairn/contracts';
import { PasswordField, TextField, useUser } from '@cairn/ui';
import { Form, useForm } from '@cairn/ui/editing';

/** A bucket that has passed its test, and its new key. Held only in this tab's memory. */
export type NewSheet = BucketFields & NewRecoveryKey & { currentPassword: string };

interface BucketFormProps extends Pick<OffsiteStatus, 'saved'> {
  onTested: (sheet: NewSheet) => void;
}

export function BucketForm({ saved, onTested }: BucketFormProps) {
  const form = useForm({
    name: 'offsite-bucket',
    stored: {
      endpoint: saved?.endpoint ?? '',
      bucket: saved?.bucket ?? '',
      region: saved?.customRegion ?? '',
      accessKeyId: saved?.accessKeyId ?? '',
      secretAccessKey: '',
      currentPassword: '',
    },
    schema: bucketTest,
    run: async (body, api) =>
      onTested({ ...body, ...(await api('POST /api/admin/offsite-backups/check', { body })) }),
    failure: 'The bucket is not set up',
  });
  const { field } = form;
  const exact = { autoCapitalize: 'none', autoComplete: 'off', spellCheck: false };

  return (
    <Form form={form} submitLabel="Test the Bucket">
      {saved ? (
        <p className="notice">
          This makes a new recovery sheet, with a new key. Copies made until now open only with the old sheet,
          so keep that too if you have it. If someone else may have it, first replace the access key at the
          provider.
        </p>
      ) : (
        <ol>
          <li>
            Open an account in the association’s name with a provider of S3 storage, such as Backblaze B2,
            Cloudflare R2 or Amazon S3.
          </li>
          <li>Make a private bucket there. A bucket is a folder with a name of its own.</li>
          <li>Make an access key that may list, read, write and delete in that bucket, and no other.</li>
          <li>Copy the details below. You will need a printer next.</li>
        </ol>
      )}
      <fieldset className="card" disabled={form.isSaving}>
        <TextField
          {...field('endpoint')}
          {...exact}
          inputMode="url"
          label="Endpoint"
          hint="From the bucket’s page, such as s3.us-west-004.backblazeb2.com."
        />
        <TextField {...field('bucket')} {...exact} label="Bucket name" />
        <TextField
          {...field('region')}
          {...exact}
          label="Region (optional)"
          hint="Leave this empty unless the test asks for it."
        />
        <TextField
          {...field('accessKeyId')}
          {...exact}
          label="Access key ID"
          hint="Backblaze calls it keyID."
        />
        <PasswordField
          {...field('secretAccessKey')}
          label="Secret access key"
          hint="Backblaze calls it applicationKey. It goes on the sheet, and is never shown again."
          autoComplete="new-password"
        />
        <input hidden readOnly autoComplete="username" value={useUser()?.email ?? ''} />
        <PasswordField
          {...field('currentPassword')}
          label="Current password"
          hint="The one for this site, because a backup holds everything on it."
          autoComplete="current-password"
        />
      </fieldset>
    </Form>
  );
}
