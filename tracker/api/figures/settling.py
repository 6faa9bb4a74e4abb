from datetime import datetime
from typing import Self

from pydantic import BaseModel, ConfigDict, Field

from tracker.models.evenings import Payment
from tracker.queries.settling import Account, Due, Settling


class NetBalance(BaseModel):
    player: str
    amount: int


class DueTransfer(BaseModel):
    model_config = ConfigDict(serialize_by_alias=True)

    payer: str = Field(alias="from")
    payee: str = Field(alias="to")
    amount: int = Field(description="In the currency's smallest unit.")
    currency: str

    @classmethod
    def due(cls, transfer: Due | Payment, currency: str, **more: object) -> Self:
        names = {"from": transfer.payer.name, "to": transfer.payee.name}
        return cls.model_validate(names | {"amount": transfer.amount, "currency": currency} | more)


class PaidTransfer(DueTransfer):
    id: str
    paid_at: datetime

    @classmethod
    def of(cls, payment: Payment) -> Self:
        return cls.due(payment, payment.currency, id=payment.pk, paid_at=payment.paid_at)


class CurrencyAccount(BaseModel):
    currency: str
    balances: list[NetBalance] = Field(description="What each won or lost, before any payment. They add up to zero.")
    due: list[DueTransfer]
    paid: list[PaidTransfer]

    @classmethod
    def of(cls, account: Account) -> Self:
        return cls(
            currency=account.currency,
            balances=[NetBalance(player=player.name, amount=amount) for player, amount in account.balances],
            due=[DueTransfer.due(transfer, account.currency) for transfer in account.due],
            paid=[PaidTransfer.of(payment) for payment in account.paid],
        )


class SettlingUp(BaseModel):
    accounts: list[CurrencyAccount] = Field(description="One for each currency.")
    warning: str | None = Field(description="Set when currencies are mixed.")
    running: bool = Field(description="A running match counts as if it ended now. An evening leaves such matches out.")
    netted_in_id: str | None = Field(description="For a match: its evening, once that is settled as a whole.")
    text: str

    @classmethod
    def of(cls, settling: Settling) -> Self:
        return cls(
            accounts=[CurrencyAccount.of(account) for account in settling.accounts],
            warning=settling.mixed or None,
            running=settling.running,
            netted_in_id=settling.netted_in.pk if settling.netted_in else None,
            text=settling.text(),
        )


class SplitPreview(CurrencyAccount):
    split: str
    version: int = Field(description="Of the match. Send it along when the table agrees.")
