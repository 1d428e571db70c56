//! The pictures of all photos, in IndexedDB. They are stored as bytes, since Safari's private windows refuse a `Blob`.

use idb::{Database, Error, ObjectStore, Transaction, TransactionMode};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};

/// Other sites may share the origin.
const DATABASE: &str = "sandtable";
const STORE: &str = "jpegs";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StoreError {
    Full,
    Blocked,
}

impl From<Error> for StoreError {
    fn from(error: Error) -> StoreError {
        let name = match error {
            Error::DomException(exception) => Some(exception.name()),
            Error::UpdateFailed(cause) => cause.dyn_ref::<web_sys::DomException>().map(|exception| exception.name()),
            _ => None,
        };
        if name.as_deref() == Some("QuotaExceededError") { StoreError::Full } else { StoreError::Blocked }
    }
}

/// The connection closes by itself when the transaction ends.
async fn begin(mode: TransactionMode) -> Result<(Transaction, ObjectStore), Error> {
    let database = Database::builder(DATABASE).version(1).add_object_store(ObjectStore::builder(STORE)).build().await?;
    let transaction = database.transaction(&[STORE], mode)?;
    database.close();
    let store = transaction.object_store(STORE)?;
    Ok((transaction, store))
}

/// A browser aborts a transaction that has no room.
async fn commit(transaction: Transaction) -> Result<(), StoreError> {
    transaction.await?.is_committed().then_some(()).ok_or(StoreError::Full)
}

pub(crate) async fn put(key: &str, jpeg: &[u8]) -> Result<(), StoreError> {
    let (transaction, store) = begin(TransactionMode::ReadWrite).await?;
    store.put(&Uint8Array::from(jpeg), Some(&key.into()))?;
    commit(transaction).await
}

pub(crate) async fn remove(keys: &[String]) -> Result<(), StoreError> {
    let (transaction, store) = begin(TransactionMode::ReadWrite).await?;
    keys.iter().try_for_each(|key| store.delete(JsValue::from(key)).map(drop))?;
    commit(transaction).await
}

pub(crate) async fn get(key: &str) -> Option<Vec<u8>> {
    let (_transaction, store) = begin(TransactionMode::ReadOnly).await.ok()?;
    Some(store.get(JsValue::from(key)).ok()?.await.ok()??.dyn_into::<Uint8Array>().ok()?.to_vec())
}

pub(crate) async fn keys() -> Result<Vec<String>, StoreError> {
    let (_transaction, store) = begin(TransactionMode::ReadOnly).await?;
    Ok(store.get_all_keys(None, None)?.await?.iter().filter_map(JsValue::as_string).collect())
}
