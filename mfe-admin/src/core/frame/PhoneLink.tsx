import { splitPhoneNumbers } from '@cairn/contracts';
import { PhoneLinks } from '@cairn/ui';

export function PhoneLink({ to }: { to: string }) {
  return <PhoneLinks parts={splitPhoneNumbers(to)} />;
}
