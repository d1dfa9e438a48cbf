"""Symbols of the retail box that Fluent Emoji has no close match for, as SVG of 32 by 32."""

DRAWN = {
    "gingerbread-man": """
        <g stroke="#c9803c" stroke-linecap="round" stroke-width="5.5">
        <path d="M6 15l10-1 10 1M14.5 19l-4 8.5M17.5 19l4 8.5"/>
        <path d="M16 7v.1M16 16v2" stroke-width="10.5"/></g>
        <path d="M14 6v.1M18 6v.1M13.8 8.7q2.2 2 4.4 0M7 13.5l.3 3M25 13.5l-.3 3M10
        25l2.8 1.3M22 25l-2.8 1.3" fill="none" stroke="#fff" stroke-linecap="round"/>
        <path d="M16 15v.1M16 19v.1" stroke="#f8312f" stroke-linecap="round" stroke-width="2.2"/>
    """,
    "igloo": """
        <path d="M2 25c0-24 28-24 28 0zM3 19h26M6.5 13h19M16 7v6M10 13v6M22 13v6M7 19v6M25 19v6"
        fill="#d6f0ff" stroke="#3b8fd0" stroke-linejoin="round"/>
        <path d="M11.5 25v-4a4.5 4.5 0 0 1 9 0v4z" fill="#1c4a78" stroke="#3b8fd0"/>
    """,
    "knight": """
        <path d="M10 25c0-5 5-7 6-11l-4 1.5-3 2.5-4-3 5-8 3-1.5 1-3.5 2.5 3c8 1 9.5 11
        7.5 20zM8 26h18l1 4H7z" fill="#3d3444"/>
        <circle cx="13" cy="9" r="1" fill="#fff"/>
    """,
    "splashes": """
        <g stroke="#5cb531" stroke-linecap="round" stroke-width="3.5">
        <path d="M14 16l-2-11M14 16l8-6M14 16l10 3M14 16l2 9M14 16l-8 8M14 16l-10-3"/>
        <path d="M14 16v.1" stroke-width="12"/><path d="M27 5v.1M25 27v.1" stroke-width="5"/></g>
    """,
    "treble-clef": """
        <path d="M16 21c-4-2-2-6.5 1.5-6 6 1 5 9-1.5 9-7 0-9-7-3-11 5-3.5 7-7 4.5-10.5-3
        1.5-3 5-2.5 8l3 15.5c.7 4.5-5 5-5.5 2" fill="none" stroke="#e8482c"
        stroke-linecap="round" stroke-linejoin="round" stroke-width="1.8"/>
    """,
    "yin-and-yang": """
        <circle cx="16" cy="16" r="13.5" fill="#fff" stroke="#3d3444"/>
        <path d="M16 2.5a13.5 13.5 0 0 1 0 27 6.7 6.7 0 0 1 0-13.5 6.7 6.7 0 0 0 0-13.5M14 9.2a2 2
        0 1 0 0-.1" fill="#3d3444"/><circle cx="16" cy="22.8" r="2" fill="#fff"/>
    """,
}
