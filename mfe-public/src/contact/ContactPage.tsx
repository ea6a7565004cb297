import { PageHeading } from '@cairn/ui';
import { ContactDetails } from './ContactDetails';

export function ContactPage() {
  return (
    <div className="page page-narrow stack">
      <PageHeading
        title="Contact Us"
        subtitle="Ask a question, report a problem or offer a hand. In an emergency, call 911."
      />
      <ContactDetails />
    </div>
  );
}
