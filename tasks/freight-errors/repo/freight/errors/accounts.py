from .base import *


class KeyMissing(AuthError):
    """No API key was sent."""
    code = "key_missing"


class KeyMalformed(EncodingError):
    """The API key has the wrong shape."""
    code = "key_malformed"


class KeyRevoked(AuthError):
    """The API key was revoked."""
    code = "key_revoked"


class KeyExpired(KeyRevoked):
    """The API key is past its end date."""
    code = "key_expired"


class ScopeMissing(AccessError):
    """The key lacks a needed scope."""
    code = "scope_missing"


class SandboxOnly(ScopeMissing):
    """A test key was used on live data."""
    code = "sandbox_only"


class IpNotAllowed(PolicyError):
    """The caller is outside the allow list."""
    code = "ip_not_allowed"


class AccountSuspended(PolicyError):
    """The account is suspended."""
    code = "account_suspended"


class AccountClosed(LapsedError):
    """The account was closed."""
    code = "account_closed"


class SubaccountForeign(TenantError):
    """The subaccount has another parent."""
    code = "subaccount_foreign"


class SeatLimitReached(PlanError):
    """The plan has no free seats."""
    code = "seat_limit_reached"


class InviteExpired(DeadlineError):
    """The invitation is too old."""
    code = "invite_expired"


class InviteUsed(InviteExpired):
    """The invitation was already accepted."""
    code = "invite_used"


class RateLimited(QuotaError):
    """Too many requests this minute."""
    code = "rate_limited"


class BalanceTooLow(PlanError):
    """The balance does not cover the purchase."""
    code = "balance_too_low"


class CreditFrozen(BalanceTooLow):
    """The credit line is frozen."""
    code = "credit_frozen"
    status = 423


class CardDeclined(UpstreamRefusal):
    """The bank declined the card."""
    code = "card_declined"
    status = 402


class CardExpired(CardDeclined):
    """The card on file has expired."""
    code = "card_expired"


class InvoiceNotFound(MissingError):
    """No such invoice."""
    code = "invoice_not_found"


class InvoiceSettled(StateError):
    """The invoice is already paid."""
    code = "invoice_settled"


class TopupTooSmall(LimitError):
    """The top-up is under the minimum."""
    code = "topup_too_small"


class BillingOffline(OutageError):
    """Billing is down for maintenance."""
    code = "billing_offline"


class IdempotencyClash(StateError):
    """The key was used with another body."""
    code = "idempotency_clash"
    status = 422


class IdempotencyPending(IdempotencyClash):
    """The first request is still running."""
    code = "idempotency_pending"
    status = 409
