from .accounts import KeyMalformed, RateLimited, SeatLimitReached, SubaccountForeign
from .base import *
from .carriers import ContractLapsed
from .shipments import BatchLocked, DraftDiscarded, EoriMalformed, InsuranceNotIncluded, RateExpired


class TrackingNumberMalformed(EoriMalformed):
    """The tracking number has the wrong shape."""
    code = "tracking_number_malformed"


class TrackingNotFound(MissingError):
    """The carrier has no such parcel."""
    code = "tracking_not_found"


class TrackingPurged(DraftDiscarded):
    """The tracking history was purged."""
    code = "tracking_purged"


class TrackingFeedStale(FlakyUpstream):
    """The carrier feed is behind."""
    code = "tracking_feed_stale"


class TrackerLimitReached(SeatLimitReached):
    """Too many parcels are being tracked."""
    code = "tracker_limit_reached"


class ProofNotReady(TrackingNotFound):
    """There is no proof of delivery yet."""
    code = "proof_not_ready"


class ProofRestricted(SubaccountForeign):
    """Only the sender may see the proof."""
    code = "proof_restricted"


class WebhookNotFound(MissingError):
    """No such webhook."""
    code = "webhook_not_found"


class WebhookUrlInsecure(FieldError):
    """The webhook URL is not HTTPS."""
    code = "webhook_url_insecure"


class WebhookUnreachable(WebhookUrlInsecure):
    """The test delivery failed."""
    code = "webhook_unreachable"


class WebhookDisabled(ContractLapsed):
    """The webhook was switched off."""
    code = "webhook_disabled"


class WebhookLimitReached(LimitError):
    """The account has too many webhooks."""
    code = "webhook_limit_reached"


class SignatureInvalid(KeyMalformed):
    """The request signature is wrong."""
    code = "signature_invalid"
    status = 401


class SignatureTooOld(SignatureInvalid):
    """The signed timestamp is too old."""
    code = "signature_too_old"


class ReplayWindowClosed(RateExpired):
    """The event is too old to replay."""
    code = "replay_window_closed"


class CursorInvalid(EncodingError):
    """The page cursor cannot be read."""
    code = "cursor_invalid"


class CursorExpired(CursorInvalid):
    """The page cursor is too old."""
    code = "cursor_expired"


class ExportRunning(BatchLocked):
    """An export is already running."""
    code = "export_running"


class ExportRangeTooWide(LimitError):
    """The date range is over a year."""
    code = "export_range_too_wide"


class ExportQuotaSpent(RateLimited):
    """Today's exports are used up."""
    code = "export_quota_spent"


class ReportNotIncluded(InsuranceNotIncluded):
    """The plan has no such report."""
    code = "report_not_included"


class SearchOffline(OutageError):
    """Search is being rebuilt."""
    code = "search_offline"
