"""What a column is, by its heading in any of our languages."""

import re
from functools import cache, lru_cache
from typing import Literal

from bot.text.parsing.options import plain

Kind = Literal["name", "points", "date", "match", "game", "hands", "wins", "account", "other"]

_HEADINGS: dict[Kind, str] = {
    "name": "name,player,players,member,oyuncu,oyuncular,oyuncu adı,isim,ad,adı,ad soyad,adı soyadı,"
    "üye,spieler,spielerin,"
    "spielername,mitglied,naam,speler,nom,joueur,joueuse,prénom,名前,氏名,プレイヤー,選手",
    "points": "points,point,pts,score,total,total points,puan,puanı,toplam,toplam puan,skor,sayı,ceza,punkte,punktzahl,"
    "gesamt,summe,gesamtpunkte,ergebnis,punten,totaal,得点,点数,点,スコア,合計,ポイント",
    "date": "date,day,tarih,gün,datum,tag,spieltag,dag,jour,日付,日時,対局日",
    "match": "match,match id,match no,game no,round,table,maç,maç no,oyun no,masa,tur,parti,partie,"
    "partie nr,runde,tisch,"
    "partij,wedstrijd,ronde,tafel,manche,試合,対局,卓,回",
    "game": "game,variant,oyun,oyun türü,tür,spiel,spielart,spel,jeu,ゲーム,種目",
    "hands": "hands,el,el sayısı,hände,runden,rondes,handen,manches,局数",
    "wins": "wins,won,galibiyet,kazanılan,siege,gewonnen,winst,overwinningen,victoires,勝ち,勝利数",
    "account": "user_id_text",
    "other": "#,no,nr,id,user_id,place,rank,rating,notes,note,sıra,derece,not,notlar,açıklama,platz,"
    "rang,notiz,bemerkung,"
    "plaats,opmerking,remarque,順位,備考,winner,kazanan,sieger,winnaar,gagnant,勝者,year,yıl,jahr,season,sezon,saison",
}
_SUMS = (
    "total,totals,sum,grand total,average,toplam,toplamlar,genel toplam,ortalama,summe,gesamt,gesamtsumme,insgesamt,"
    "durchschnitt,totaal,gemiddelde,somme,total général,moyenne,合計,総計,計,平均"
)
_GAMES = {
    "classic": "classic,classic okey,okey,klasik,klasik okey,düz,düz okey,klassisch,klassiek,classique",
    "101": "101,okey 101,101 okey,yüzbir,yüz bir",
}


def _key(text: str) -> str:
    return re.sub(r"[\W_]", "", plain(text)) or text.strip()


@cache
def _kinds() -> dict[str, Kind]:
    return {_key(heading): kind for kind, headings in _HEADINGS.items() for heading in headings.split(",")}


def kind_of(heading: str) -> Kind | None:
    """A seat's number, as in "Player 2" or "2. Oyuncu", makes no difference."""
    key = _key(heading)
    return _kinds().get(key) or _kinds().get(key.strip("1234"))


@lru_cache(maxsize=1024)
def is_a_sum(label: str) -> bool:
    return _key(label) in map(_key, _SUMS.split(","))


@lru_cache(maxsize=64)
def game_in(text: str) -> str | None:
    return next((game for game, names in _GAMES.items() if _key(text) in map(_key, names.split(","))), None)
