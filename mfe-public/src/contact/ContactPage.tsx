import { EmptyState, PageHeading } from '@cairn/ui';
import { ContactDetails, useHasContactDetails } from './ContactDetails';

export function ContactPage() {
  return (
    <div className="page page-narrow stack">
      <PageHeading
        title="Contact Us"
        subtitle="Ask a question, report a problem or offer a hand. In an emergency, call 911."
      />
      {useHasContactDetails() ? (
        <ContactDetails />
      ) : (
        <EmptyState title="No contact details yet">
          The board has not added them. Please check back soon.
        </EmptyState>
      )}
    </div>
  );
}
